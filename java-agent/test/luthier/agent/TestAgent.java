package luthier.agent;

import java.lang.instrument.Instrumentation;
import luthier.agent.jvm.JdkAccess;

/** Opens the JDK for the tests, in the way that the agent does for itself. */
public final class TestAgent {
  private TestAgent() {}

  public static void premain(String unused, Instrumentation instrumentation) {
    JdkAccess.use(instrumentation);
    Agent.openTheJdk();
  }
}
