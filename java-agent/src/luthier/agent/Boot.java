package luthier.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import luthier.agent.warm.WarmJvm;

/**
 * The entry points. The host puts the agent on the boot class path. There the JDK's classes find
 * its hooks, a security manager trusts it, and the packages that are opened to it stay closed to
 * the app.
 */
public final class Boot {
  private Boot() {}

  /** Starts the agent. The argument is the folder that holds the host's channels. */
  public static void premain(String folder, Instrumentation instrumentation) throws IOException {
    Agent.start(folder, instrumentation);
  }

  /** Called through JNI by the warm launcher, in place of the app's main method. */
  public static void runWarm(String[] command) {
    WarmJvm.run(command);
  }

  /** Called through JNI when the app asks to exit or halt. The error unwinds the app's thread. */
  public static void refuseExit() {
    Error error = WarmJvm.noteExit();
    if (error != null) {
      throw error;
    }
  }
}
