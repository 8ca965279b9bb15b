package luthier.agent.bytecode;

import java.awt.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import luthier.agent.jvm.AppCode;

/** Reads the fields of the app's objects, and tells which of them say what a listener is for. */
final class AppFields {

  private AppFields() {}

  /** A listener's fixed references say what it works on. Those of a whole form say nothing. */
  static boolean isCapture(Field field) {
    return !Component.class.isAssignableFrom(field.getDeclaringClass())
        && (Modifier.isFinal(field.getModifiers())
            || field.getDeclaringClass().getDeclaredFields().length <= 2);
  }

  static boolean isKey(Field field, String text) {
    return isCapture(field) && text.matches("[A-Za-z][\\w.-]{0,60}");
  }

  /** The instance fields that the app's classes declare, with those values that are objects. */
  static Map<Field, Object> of(Object object) {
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
