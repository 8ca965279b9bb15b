package luthier.agent.bytecode;

import java.awt.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.EventObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import luthier.agent.jvm.AppCode;
import luthier.agent.text.RunFolders;

/** A value in a handler's code, as far as it is known without running any code of the app. */
final class Operand {
  /** Where a value comes from. */
  enum Origin {
    UNKNOWN,
    /** A field holds it now, and may hold another when the handler runs. */
    STATE,
    LITERAL,
    /** The listener was made with it. */
    CAPTURE,
    EVENT
  }

  static final Operand UNKNOWN = new Operand(Origin.UNKNOWN, null, "");

  final Origin origin;
  final Object value;

  /** What stands for it in a digest, or nothing. */
  final String token;

  private Operand(Origin origin, Object value, String token) {
    this.origin = origin;
    this.value = value;
    this.token = token;
  }

  static Operand of(Origin origin, Object value) {
    String token = "";
    if (value instanceof String) {
      String text = (String) value;
      token = '"' + (origin == Origin.LITERAL ? text : withoutFolders(text)) + '"';
    } else if (value instanceof Enum) {
      token = ((Enum<?>) value).name();
    } else if (value instanceof Integer || value instanceof Double) {
      token = value.toString();
    }
    return new Operand(origin, value, token);
  }

  /** A folder may be that of one launch. */
  private static String withoutFolders(String text) {
    return RunFolders.withoutRandomNames(text.substring(text.lastIndexOf('/') + 1));
  }

  /** Whether it is the same whenever this widget's handler runs, and may differ for another's. */
  boolean tellsWidgetsApart() {
    return origin == Origin.EVENT || origin == Origin.CAPTURE;
  }

  boolean isConstant() {
    return origin != Origin.UNKNOWN && origin != Origin.STATE && !token.isEmpty();
  }

  /** A field of which only the name is known. */
  static Operand named(String field) {
    return new Operand(Origin.UNKNOWN, null, AppMethods.isChosen(field) ? "." + field : "");
  }

  /** A static field of a class that the JVM has initialised. */
  static Operand ofStatic(Class<?> type, String name) {
    return UNKNOWN.read(type, name);
  }

  Operand field(String name) {
    return value == null ? named(name) : read(value.getClass(), name);
  }

  private Operand read(Class<?> from, String name) {
    for (Class<?> type = from; !AppCode.isJdk(type.getName()); type = type.getSuperclass()) {
      try {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return held(field, field.get(value));
      } catch (NoSuchFieldException inherited) {
        continue;
      } catch (IllegalAccessException | RuntimeException | LinkageError closedOrIncomplete) {
        break;
      }
    }
    return named(name);
  }

  private Operand held(Field field, Object content) {
    if (origin == Origin.CAPTURE && AppFields.isCapture(field) && isSettled(field, content)) {
      // To the JVM's instructions, both are ints.
      if (content instanceof Boolean) {
        return of(Origin.CAPTURE, (boolean) content ? 1 : 0);
      } else if (content instanceof Character) {
        return of(Origin.CAPTURE, (int) (char) content);
      }
      Operand captured = of(Origin.CAPTURE, content);
      String token = captured.token.isEmpty() ? named(field.getName()).token : captured.token;
      return new Operand(Origin.CAPTURE, content, token);
    }
    boolean isObject = !field.getType().isPrimitive();
    Origin own = isObject ? Origin.STATE : Origin.UNKNOWN;
    return new Operand(own, isObject ? content : null, named(field.getName()).token);
  }

  /** The numbers and texts of other objects than a handler may well be those of one launch. */
  private boolean isSettled(Field field, Object content) {
    boolean isHandler =
        Lambdas.isOne(value)
            || value instanceof java.util.EventListener
            || AppMethods.isAnonymous(value.getClass().getName());
    if (content instanceof String) {
      return isHandler || AppFields.isKey(field, (String) content);
    } else if (field.getType().isPrimitive() || content instanceof Number) {
      return isHandler && Modifier.isFinal(field.getModifiers());
    }
    return content != null;
  }

  /** The result of a method of the JDK that dispatchers use, or null if it is not known. */
  Operand call(String method, List<Operand> arguments) {
    Operand other = arguments.size() == 1 ? arguments.get(0) : UNKNOWN;
    if (value == null || (!tellsWidgetsApart() && !other.tellsWidgetsApart())) {
      return null;
    }
    Origin cause =
        origin == Origin.EVENT || other.origin == Origin.EVENT ? Origin.EVENT : Origin.CAPTURE;
    Object result = null;
    if (arguments.isEmpty()) {
      result = property(method);
    } else if (other.value != null) {
      result = applied(method, other);
    }
    if (result instanceof Boolean) {
      result = (boolean) result ? 1 : 0;
    }
    return result == null ? null : of(cause, result);
  }

  private Object property(String method) {
    Object subject = value instanceof EventObject ? ((EventObject) value).getSource() : value;
    AbstractButton button = subject instanceof AbstractButton ? (AbstractButton) subject : null;
    switch (method) {
      case "getSource":
      case "getItemSelectable":
      case "getComponent":
        return value instanceof EventObject ? subject : null;
      case "getActionCommand":
        return button == null ? null : button.getActionCommand();
      case "getText":
      case "getLabel":
        return button == null || origin != Origin.EVENT ? null : button.getText();
      case "getName":
        return value instanceof JComponent ? ((Component) value).getName() : null;
      case "hashCode":
        return value instanceof String ? value.hashCode() : null;
      case "intern":
        return value;
      default:
        return null;
    }
  }

  private Object applied(String method, Operand other) {
    Object argument = other.value;
    boolean areTexts = value instanceof String && argument instanceof String;
    boolean isState = origin == Origin.STATE || other.origin == Origin.STATE;
    if (areTexts && isState && origin != Origin.EVENT && other.origin != Origin.EVENT) {
      return null;
    }
    switch (method) {
      case "equals":
        if (areTexts) {
          return value.equals(argument);
        }
        return isState && !isSource(other) ? null : value == argument;
      case "equalsIgnoreCase":
        return areTexts ? ((String) value).equalsIgnoreCase((String) argument) : null;
      case "startsWith":
        return areTexts ? ((String) value).startsWith((String) argument) : null;
      case "getValue":
        boolean isAction = value instanceof AbstractAction && argument instanceof String;
        return isAction ? ((AbstractAction) value).getValue((String) argument) : null;
      case "getClientProperty":
        return value instanceof JComponent
            ? ((JComponent) value).getClientProperty(argument)
            : null;
      case "get":
        // A lookup may reorder a linked map, so its entries are searched.
        return value instanceof HashMap && other.origin == Origin.EVENT ? entry(argument) : null;
      default:
        return null;
    }
  }

  private boolean isSource(Operand other) {
    return origin == Origin.EVENT || other.origin == Origin.EVENT;
  }

  private Object entry(Object key) {
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
      if (entry.getKey() == key || (key instanceof String && key.equals(entry.getKey()))) {
        return entry.getValue();
      }
    }
    return null;
  }
}
