package luthier.agent;

import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The entry points. The agent is on the boot class path, or else gets a loader of its own, so that
 * the JDK packages opened to the agent stay closed to the app.
 */
public final class Boot {
  private static ClassLoader agent;

  private Boot() {}

  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName("luthier.agent." + name, true, agent);
  }

  /** Starts the agent. The argument is the folder that holds the host's channels. */
  public static void premain(String folder, Instrumentation instrumentation)
      throws ReflectiveOperationException {
    if (Boot.class.getClassLoader() != null) {
      URL[] jar = {Boot.class.getProtectionDomain().getCodeSource().getLocation()};
      agent = new URLClassLoader(jar, ClassLoader.getSystemClassLoader().getParent());
    }
    load("Agent")
        .getMethod("start", String.class, Instrumentation.class)
        .invoke(null, folder, instrumentation);
  }

  /** Called through JNI by the warm launcher, in place of the app's main method. */
  public static void runWarm(String[] command) throws ReflectiveOperationException {
    load("warm.WarmJvm").getMethod("run", String[].class).invoke(null, (Object) command);
  }

  /** Called through JNI when the app asks to exit or halt. The error unwinds the app's thread. */
  public static void refuseExit() throws ReflectiveOperationException {
    Object error = load("warm.WarmJvm").getMethod("noteExit").invoke(null);
    if (error != null) {
      throw (Error) error;
    }
  }
}
