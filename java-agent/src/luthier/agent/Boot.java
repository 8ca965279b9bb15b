package luthier.agent;

import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The entry points, and the only class of the agent that the app's class loader sees. The rest gets
 * a loader of its own, so that the JDK packages opened to the agent stay closed to the app.
 */
public final class Boot {
  private static ClassLoader agent;

  private Boot() {}

  /** Starts the agent. The argument is the folder that holds the host's channels. */
  public static void premain(String folder, Instrumentation instrumentation)
      throws ReflectiveOperationException {
    URL[] jar = {Boot.class.getProtectionDomain().getCodeSource().getLocation()};
    agent = new URLClassLoader(jar, ClassLoader.getSystemClassLoader().getParent());
    agent
        .loadClass("luthier.agent.Agent")
        .getMethod("start", String.class, Instrumentation.class)
        .invoke(null, folder, instrumentation);
  }

  /** Called through JNI by the warm launcher, in place of the app's main method. */
  public static void runWarm(String[] command) throws ReflectiveOperationException {
    agent
        .loadClass("luthier.agent.Warm")
        .getMethod("run", String[].class)
        .invoke(null, (Object) command);
  }

  /** Called through JNI when the app asks to exit or halt. The error unwinds the app's thread. */
  public static void refuseExit() throws ReflectiveOperationException {
    Object error = agent.loadClass("luthier.agent.Warm").getMethod("noteExit").invoke(null);
    if (error != null) {
      throw (Error) error;
    }
  }
}
