package luthier.agent;

import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The entry point, and the only class of the agent that the app's class loader sees. The rest gets
 * a loader of its own, so that the JDK packages opened to the agent stay closed to the app.
 */
public final class Boot {
  private Boot() {}

  /** Starts the agent. The argument is the folder that holds the host's channels. */
  public static void premain(String folder, Instrumentation instrumentation)
      throws ReflectiveOperationException {
    URL[] jar = {Boot.class.getProtectionDomain().getCodeSource().getLocation()};
    new URLClassLoader(jar, ClassLoader.getSystemClassLoader().getParent())
        .loadClass("luthier.agent.Agent")
        .getMethod("start", String.class, Instrumentation.class)
        .invoke(null, folder, instrumentation);
  }
}
