package luthier.agent.warm;

import java.util.function.Function;
import java.util.stream.Stream;
import luthier.agent.jvm.JdkAccess;

/** The hook that traps an exit is not told the status, so that is read from its caller's frame. */
public final class ExitStatus {
  private ExitStatus() {}

  public static void open() throws ReflectiveOperationException {
    JdkAccess.openPackages(Object.class, "java.lang");
  }

  /** Null on Java 8, which cannot read a frame. The host then asks a fresh JVM. */
  static Integer ofCaller() {
    try {
      Class<?> live = Class.forName("java.lang.LiveStackFrame");
      Object walker = JdkAccess.accessible(live.getDeclaredMethod("getStackWalker")).invoke(null);
      Function<Stream<?>, Object> caller =
          frames ->
              frames
                  .filter(
                      frame ->
                          frame.toString().matches(".*Shutdown\\.exit\\(.*|.*Runtime\\.halt\\(.*"))
                  .findFirst()
                  .get();
      Object frame = walker.getClass().getMethod("walk", Function.class).invoke(walker, caller);
      Object[] locals =
          (Object[]) JdkAccess.accessible(live.getDeclaredMethod("getLocals")).invoke(frame);
      // Runtime.halt has its receiver in the first slot, while Shutdown.exit is static.
      boolean isHalt = frame.toString().contains("Runtime.halt");
      Object slot = locals[isHalt ? 1 : 0];
      return (int) (long) JdkAccess.accessible(slot.getClass().getMethod("longValue")).invoke(slot);
    } catch (ReflectiveOperationException | RuntimeException e) {
      return null;
    }
  }
}
