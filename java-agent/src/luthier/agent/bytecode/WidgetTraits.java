package luthier.agent.bytecode;

import java.awt.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import luthier.agent.jvm.AppCode;
import luthier.agent.protocol.Json;
import luthier.agent.swing.input.Keyboard;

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
      for (Map.Entry<Field, Object> field : fields(listener).entrySet()) {
        Object captured = field.getValue();
        if (AppCode.owns(captured) && isCapture(field.getKey())) {
          holders.add(captured);
          handlers.add(AppCode.className(captured) + constant(captured));
        } else if (captured instanceof String && isKey(field.getKey(), (String) captured)) {
          handlers.add(AppCode.className(listener) + ":" + captured);
        }
      }
    }
    for (Component around = outer(component); around != null; around = outer(around)) {
      holders.add(around);
    }
    Json traits = new Json().put("handlers", handlers).put("fields", holding(component, holders));
    traits.put("code", code).put("calls", calls);
    boolean item = component instanceof JMenuItem;
    return traits.put(
        "shortcut", item ? Keyboard.name(((JMenuItem) component).getAccelerator()) : "");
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

  private static Component outer(Component component) {
    return component instanceof JPopupMenu
        ? ((JPopupMenu) component).getInvoker()
        : component.getParent();
  }

  /** A listener's fixed references say what it works on. Those of a whole form say nothing. */
  static boolean isCapture(Field field) {
    return !Component.class.isAssignableFrom(field.getDeclaringClass())
        && (Modifier.isFinal(field.getModifiers())
            || field.getDeclaringClass().getDeclaredFields().length <= 2);
  }

  static boolean isKey(Field field, String text) {
    return isCapture(field) && text.matches("[A-Za-z][\\w.-]{0,60}");
  }

  private static String constant(Object value) {
    return value instanceof Enum ? "." + ((Enum<?>) value).name() : "";
  }

  private static Set<String> holding(Component component, List<Object> holders) {
    Object action =
        component instanceof AbstractButton ? ((AbstractButton) component).getAction() : null;
    Set<String> names = new TreeSet<>();
    for (Object holder : holders) {
      for (Map.Entry<Field, Object> entry : fields(holder).entrySet()) {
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

  /** The instance fields that the app's classes declare, with those values that are objects. */
  static Map<Field, Object> fields(Object object) {
    Map<Field, Object> values = new LinkedHashMap<>();
    try {
      Class<?> type = object.getClass();
      for (; !AppCode.isJdk(type.getName()); type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
            field.setAccessible(true);
            values.compute(field, (key, none) -> read(key, object));
          }
        }
      }
    } catch (RuntimeException | LinkageError closedModuleOrMissingClass) {
      // Traits are evidence, and what was read so far serves.
    }
    return values;
  }

  private static Object read(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
