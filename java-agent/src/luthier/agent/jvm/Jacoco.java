package luthier.agent.jvm;

import luthier.agent.protocol.Refusal;

/** JaCoCo's agent writes its data as the JVM exits, and the host ends a JVM without that. */
public final class Jacoco {
  private Jacoco() {}

  public static void dump() {
    try {
      ClassLoader loader = ClassLoader.getSystemClassLoader();
      Object agent = loader.loadClass("org.jacoco.agent.rt.RT").getMethod("getAgent").invoke(null);
      loader
          .loadClass("org.jacoco.agent.rt.IAgent")
          .getMethod("dump", boolean.class)
          .invoke(agent, false);

    } catch (ReflectiveOperationException e) {
      throw new Refusal("JaCoCo's agent is not running: " + e);
    }
  }
}
