package luthier.agent.swing.record;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.protocol.InputField;
import luthier.agent.protocol.Json;

/** Finds the JUnit or TestNG method that is operating the app, if one is. */
final class RunningTest {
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
        String role =
            isCalled && !AppCode.isJdk(frame.getClassName()) && hasFramework(stack, depth)
                ? role(frame, thread)
                : "";
        if (role.equals("Test")) {
          String type = frame.getClassName();
          latest = type.substring(type.lastIndexOf('.') + 1) + "." + frame.getMethodName();
          input.put(InputField.TEST, latest);
        }
        if (!role.isEmpty()) {
          input.put(InputField.PREPARES, role.equals("Before"));
          return !role.equals("After");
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

  private static String role(StackTraceElement frame, Thread thread) {
    try {
      Class<?> type = Class.forName(frame.getClassName(), false, thread.getContextClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        for (Annotation annotation : method.getAnnotations()) {
          String name = annotation.annotationType().getSimpleName();
          String role = name.replaceAll("^(Before|After).*|.*(Test)$", "$1$2");
          if (method.getName().equals(frame.getMethodName()) && role.matches("Before|After|Test")) {
            return role;
          }
        }
      }
    } catch (ClassNotFoundException | LinkageError notThisThreads) {
      return "";
    }
    // JUnit 3 goes by the name.
    return frame.getMethodName().startsWith("test") ? "Test" : "";
  }
}
