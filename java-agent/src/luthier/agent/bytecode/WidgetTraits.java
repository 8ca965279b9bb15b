package luthier.agent.bytecode;

import java.awt.Component;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import luthier.agent.jvm.AppCode;
import luthier.agent.protocol.Json;
import luthier.agent.swing.Popups;
import luthier.agent.swing.drivers.TableCells;
import luthier.agent.swing.input.KeyNames;

/**
 * The app's code behind a widget. It outlives a new caption or a translation, so it is the best
 * evidence that two widgets of two versions are one.
 */
public final class WidgetTraits {
  private WidgetTraits() {}

  /** On the event thread. */
  public static Json of(Object widget) {
    if (!(widget instanceof Component)) {
      return new Json();
    }
    Component component = (Component) widget;
    List<Object> listeners = listeners(component);
    Set<String> handlers = new TreeSet<>();
    List<Object> holders = new ArrayList<>();
    Set<String> code = new TreeSet<>();
    Set<String> calls = new TreeSet<>();
    for (Object listener : listeners) {
      HandlerCode handler = HandlerCode.of(listener, component);
      code.addAll(handler.digests());
      calls.addAll(handler.calls());
      handlers.add(AppCode.className(listener));
      holders.add(listener);
      for (Map.Entry<Field, Object> field : AppFields.of(listener).entrySet()) {
        Object captured = field.getValue();
        if (AppCode.owns(captured) && AppFields.isCapture(field.getKey())) {
          holders.add(captured);
          handlers.add(AppCode.className(captured) + constant(captured));
        } else if (captured instanceof String
            && AppFields.isKey(field.getKey(), (String) captured)) {
          handlers.add(AppCode.className(listener) + ":" + captured);
        }
      }
    }
    for (Component around = Popups.outer(component);
        around != null;
        around = Popups.outer(around)) {
      holders.add(around);
    }
    Json traits = new Json().put("handlers", handlers).put("fields", holding(component, holders));
    traits.put("code", code).put("calls", calls);
    boolean isTable = component instanceof JTable;
    traits.put("columns", isTable ? TableCells.columnNames((JTable) component) : new ArrayList<>());
    boolean item = component instanceof JMenuItem;
    return traits.put(
        "shortcut", item ? KeyNames.of(((JMenuItem) component).getAccelerator()) : "");
  }

  private static List<Object> listeners(Component component) {
    List<Object> listeners = AppCode.among(component.getMouseListeners());
    if (component instanceof AbstractButton) {
      listeners.addAll(AppCode.among(((AbstractButton) component).getActionListeners()));
      listeners.addAll(AppCode.among(((AbstractButton) component).getItemListeners()));
    } else if (component instanceof JComboBox) {
      listeners.addAll(AppCode.among(((JComboBox<?>) component).getActionListeners()));
    }
    return listeners;
  }

  private static String constant(Object value) {
    return value instanceof Enum ? "." + ((Enum<?>) value).name() : "";
  }

  private static Set<String> holding(Component component, List<Object> holders) {
    Object action =
        component instanceof AbstractButton ? ((AbstractButton) component).getAction() : null;
    Set<String> names = new TreeSet<>();
    for (Object holder : holders) {
      for (Map.Entry<Field, Object> entry : AppFields.of(holder).entrySet()) {
        Field field = entry.getKey();
        boolean holds = entry.getValue() == component || entry.getValue() == action;
        if (holds && !field.getName().contains("$")) {
          String owner = field.getDeclaringClass().getName();
          names.add(owner.substring(owner.lastIndexOf('.') + 1) + "." + field.getName());
        }
      }
    }
    return names;
  }
}
