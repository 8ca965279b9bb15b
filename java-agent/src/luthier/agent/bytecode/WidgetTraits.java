package luthier.agent.bytecode;

import java.awt.Component;
import java.awt.event.ActionListener;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.text.AbstractDocument;
import javax.swing.text.JTextComponent;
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
    Set<String> code = new TreeSet<>();
    Set<String> calls = new TreeSet<>();
    for (Object listener : listeners) {
      HandlerCode handler = HandlerCode.of(listener, component);
      code.addAll(handler.digests());
      calls.addAll(handler.calls());
      handlers.add(AppCode.className(listener));
      for (Map.Entry<Field, Object> field : AppFields.of(listener).entrySet()) {
        Object captured = field.getValue();
        if (AppCode.owns(captured) && AppFields.isCapture(field.getKey())) {
          handlers.add(AppCode.className(captured) + constant(captured));
        } else if (captured instanceof String
            && AppFields.isKey(field.getKey(), (String) captured)) {
          handlers.add(AppCode.className(listener) + ":" + captured);
        }
      }
    }
    Json traits = new Json().put("handlers", handlers);
    traits.put("fields", holdingFields(component).keySet());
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

  /** Also those that hear of a selection or a text, and a field's verifier. */
  static List<Object> allListeners(Component component) {
    List<Object> all = listeners(component);
    if (component instanceof JList) {
      all.addAll(AppCode.among(((JList<?>) component).getListSelectionListeners()));
    } else if (component instanceof JTree) {
      all.addAll(AppCode.among(((JTree) component).getTreeSelectionListeners()));
    } else if (component instanceof JTextComponent) {
      JTextComponent field = (JTextComponent) component;
      all.addAll(AppCode.among(field.getListeners(ActionListener.class)));
      all.addAll(AppCode.among(new Object[] {field.getInputVerifier(), field.getDocument()}));
      if (field.getDocument() instanceof AbstractDocument) {
        AbstractDocument document = (AbstractDocument) field.getDocument();
        all.addAll(AppCode.among(document.getDocumentListeners()));
        all.addAll(AppCode.among(new Object[] {document.getDocumentFilter()}));
      }
    }
    return all;
  }

  static ClassLoader loaderOf(List<Object> listeners) {
    return listeners.isEmpty()
        ? Thread.currentThread().getContextClassLoader()
        : listeners.get(0).getClass().getClassLoader();
  }

  private static String constant(Object value) {
    return value instanceof Enum ? "." + ((Enum<?>) value).name() : "";
  }

  /** The listeners of a component, what they have captured, and the containers around it. */
  private static List<Object> holders(Component component) {
    List<Object> holders = new ArrayList<>();
    for (Object listener : listeners(component)) {
      holders.add(listener);
      for (Map.Entry<Field, Object> field : AppFields.of(listener).entrySet()) {
        if (AppCode.owns(field.getValue()) && AppFields.isCapture(field.getKey())) {
          holders.add(field.getValue());
        }
      }
    }
    for (Component around = Popups.outer(component);
        around != null;
        around = Popups.outer(around)) {
      holders.add(around);
    }
    return holders;
  }

  /** The fields that hold a component or its action, each with the class that declares it. */
  static Map<String, Class<?>> holdingFields(Component component) {
    Object action =
        component instanceof AbstractButton ? ((AbstractButton) component).getAction() : null;
    Map<String, Class<?>> names = new TreeMap<>();
    for (Object holder : holders(component)) {
      for (Map.Entry<Field, Object> entry : AppFields.of(holder).entrySet()) {
        Field field = entry.getKey();
        boolean holds = entry.getValue() == component || entry.getValue() == action;
        if (holds && !field.getName().contains("$")) {
          String owner = field.getDeclaringClass().getName();
          names.put(
              owner.substring(owner.lastIndexOf('.') + 1) + "." + field.getName(),
              field.getDeclaringClass());
        }
      }
    }
    return names;
  }
}
