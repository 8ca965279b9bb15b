package luthier.agent.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import luthier.agent.jvm.JdkAccess;

/** A lambda's class has no file, but the JVM's copy of its constants names the method it calls. */
final class Lambdas {
  private static boolean hasTriedToOpen;
  private static Method constantsOf;
  private static Method size;
  private static Method memberAt;

  private Lambdas() {}

  /** Only a rip asks about lambdas, so the JDK is opened when it first does. */
  private static void open() {
    hasTriedToOpen = true;
    try {
      Method getter = Class.class.getDeclaredMethod("getConstantPool");
      Class<?> pool = getter.getReturnType();
      String home = pool.getPackage().getName();
      JdkAccess.openPackages(Object.class, "java.lang", home);
      getter.setAccessible(true);
      size = pool.getMethod("getSize");
      memberAt = pool.getMethod("getMemberRefInfoAt", int.class);
      constantsOf = getter;
    } catch (ReflectiveOperationException | RuntimeException anotherKindOfJvm) {
      // Nothing is then known of a lambda's code, so it is no evidence for a match.
    }
  }

  static boolean isOne(Object object) {
    return object != null && object.getClass().getName().contains("$$Lambda");
  }

  /** Null if that cannot be told. */
  static ClassFile.Call target(Object lambda) {
    if (!hasTriedToOpen) {
      open();
    }
    if (constantsOf == null) {
      return null;
    }
    ClassFile.Call found = null;
    try {
      Object pool = constantsOf.invoke(lambda.getClass());
      int constants = pool == null ? 0 : (int) size.invoke(pool);
      for (int index = constants - 1; index > 0; index--) {
        ClassFile.Call call = methodAt(pool, index);
        // Beside its target it calls only what converts arguments, such as Integer.valueOf.
        if (call != null
            && !call.owner.contains("$$Lambda")
            && !call.owner.startsWith("java/lang/")) {
          found = call;
        }
      }
    } catch (ReflectiveOperationException e) {
      return null;
    }
    return found;
  }

  private static ClassFile.Call methodAt(Object pool, int index) throws IllegalAccessException {
    try {
      String[] member = (String[]) memberAt.invoke(pool, index);
      return member[2].startsWith("(") ? new ClassFile.Call(member[0], member[1], member[2]) : null;
    } catch (InvocationTargetException anotherKindOfConstant) {
      return null;
    }
  }

  /** The fields with what it captured, in the order in which it passes that to its target. */
  static List<Field> captures(Object lambda) {
    List<Field> fields = new ArrayList<>();
    try {
      while (true) {
        fields.add(lambda.getClass().getDeclaredField("arg$" + (fields.size() + 1)));
      }
    } catch (NoSuchFieldException thatWasAll) {
      return fields;
    }
  }
}
