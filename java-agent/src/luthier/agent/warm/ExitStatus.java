package luthier.agent.warm;

import java.lang.reflect.Method;
import java.util.function.Function;
import java.util.stream.Stream;

/** The hook that traps an exit is not told the status, so that is read from its caller's frame. */
final class ExitStatus {
  private ExitStatus() {}

  /** Null on Java 8, which cannot read a frame. The host then asks a fresh JVM. */
  static Integer ofCaller() {
    try {
      Class<?> live = Class.forName("java.lang.LiveStackFrame");
      Object walker = opened(live.getDeclaredMethod("getStackWalker")).invoke(null);
      Function<Stream<?>, Object> caller =
          frames ->
              frames
                  .filter(
                      frame ->
                          frame.toString().matches(".*Shutdown\\.exit\\(.*|.*Runtime\\.halt\\(.*"))
                  .findFirst()
                  .get();
      Object frame = walker.getClass().getMethod("walk", Function.class).invoke(walker, caller);
      Object[] locals = (Object[]) opened(live.getDeclaredMethod("getLocals")).invoke(frame);
      Object slot = locals[frame.toString().contains("Runtime.halt") ? 1 : 0];
      return (int) (long) opened(slot.getClass().getMethod("longValue")).invoke(slot);
    } catch (ReflectiveOperationException | RuntimeException e) {
      return null;
    }
  }

  private static Method opened(Method method) {
    method.setAccessible(true);
    return method;
  }
}
