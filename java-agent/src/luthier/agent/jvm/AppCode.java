package luthier.agent.jvm;

import java.util.ArrayList;
import java.util.List;
import javax.swing.plaf.UIResource;

/** Tells the app's classes from those of the JDK, of a look and feel and of the agent. */
public final class AppCode {
  private static final String[] JDK = {"java.", "javax.", "jdk.", "sun.", "com.sun."};

  private static final ClassValue<Boolean> OWNED =
      new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return !isJdk(type.getName()) && !isOfTheAgent(type) && !isLookAndFeel(type);
        }
      };

  private AppCode() {}

  public static boolean isJdk(String className) {
    for (String prefix : JDK) {
      if (className.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** The agent is on the boot class path, and has listeners and windows among the app's. */
  private static boolean isOfTheAgent(Class<?> type) {
    return type.getClassLoader() == null && isOfTheAgent(type.getName());
  }

  public static boolean isOfTheAgent(String className) {
    return className.startsWith("luthier.agent.");
  }

  private static boolean isLookAndFeel(Class<?> type) {
    for (Class<?> outer = type; outer != null; outer = enclosing(outer)) {
      for (Class<?> base = outer; base != null; base = base.getSuperclass()) {
        if (base.getName().startsWith("javax.swing.plaf.")) {
          return true;
        }
      }
    }
    return UIResource.class.isAssignableFrom(type);
  }

  private static Class<?> enclosing(Class<?> type) {
    int lambda = type.getName().indexOf("$$Lambda");
    try {
      return lambda < 0
          ? type.getEnclosingClass()
          : Class.forName(type.getName().substring(0, lambda), false, type.getClassLoader());
    } catch (ClassNotFoundException | LinkageError obfuscated) {
      return null;
    }
  }

  public static boolean owns(Object object) {
    return object != null && OWNED.get(object.getClass());
  }

  public static boolean ownsAny(Object[] objects) {
    return !among(objects).isEmpty();
  }

  public static List<Object> among(Object[] objects) {
    List<Object> owned = new ArrayList<>();
    for (Object object : objects) {
      if (owns(object)) {
        owned.add(object);
      }
    }
    return owned;
  }

  /** An object's class name, without the part of a lambda's that differs from run to run. */
  public static String className(Object object) {
    String name = object.getClass().getName();
    int lambda = name.indexOf("$$Lambda");
    if (lambda >= 0) {
      return name.substring(0, lambda) + "$$Lambda";
    }
    return name.contains("$Proxy") ? "Proxy" : name;
  }
}
