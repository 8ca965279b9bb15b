package luthier.agent.swing.record;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.protocol.InputField;
import luthier.agent.protocol.Json;

/** Finds the JUnit or TestNG method that is operating the app, if one is. */
final class RunningTest {
  /** What a test framework calls a method for. */
  private enum Purpose {
    NONE,
    BEFORE,
    TEST,
    AFTER
  }

  private static String latest;

  private RunningTest() {}

  /** Returns false if the input only tidies up after a test. */
  static boolean describeCurrent(Json input) {
    for (Thread thread : Threads.all()) {
      StackTraceElement[] stack = thread.getStackTrace();
      // A test framework calls its methods by reflection, and the outermost such call is the one.
      for (int depth = stack.length - 2; depth >= 0; depth--) {
        StackTraceElement frame = stack[depth];
        boolean isCalled = AppCode.isJdk(stack[depth + 1].getClassName());
        if (!isCalled || AppCode.isJdk(frame.getClassName()) || !hasFramework(stack, depth)) {
          continue;
        }
        Purpose purpose = purposeOf(frame, thread);
        if (purpose == Purpose.TEST) {
          String type = frame.getClassName();
          latest = type.substring(type.lastIndexOf('.') + 1) + "." + frame.getMethodName();
          input.put(InputField.TEST, latest);
        }
        if (purpose != Purpose.NONE) {
          input.put(InputField.PREPARES, purpose == Purpose.BEFORE);
          return purpose != Purpose.AFTER;
        }
      }
    }
    // The last events of a test may arrive after its method has returned.
    input.put(InputField.TEST, latest);
    return true;
  }

  private static boolean hasFramework(StackTraceElement[] stack, int depth) {
    for (int outer = depth; outer < stack.length; outer++) {
      if (stack[outer].getClassName().matches("(org\\.)?(junit|testng)\\..*")) {
        return true;
      }
    }
    return false;
  }

  private static Purpose purposeOf(StackTraceElement frame, Thread thread) {
    try {
      Class<?> type = Class.forName(frame.getClassName(), false, thread.getContextClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        for (Annotation annotation : method.getAnnotations()) {
          Purpose purpose = purposeOf(annotation);
          if (method.getName().equals(frame.getMethodName()) && purpose != Purpose.NONE) {
            return purpose;
          }
        }
      }
    } catch (ClassNotFoundException | LinkageError notThisThreads) {
      return Purpose.NONE;
    }
    // JUnit 3 goes by the name.
    return frame.getMethodName().startsWith("test") ? Purpose.TEST : Purpose.NONE;
  }

  /** By the name, which covers the annotations of JUnit 4, JUnit 5 and TestNG. */
  private static Purpose purposeOf(Annotation annotation) {
    String name = annotation.annotationType().getSimpleName();
    if (name.startsWith("Before")) {
      return Purpose.BEFORE;
    } else if (name.startsWith("After")) {
      return Purpose.AFTER;
    }
    return name.endsWith("Test") ? Purpose.TEST : Purpose.NONE;
  }
}
