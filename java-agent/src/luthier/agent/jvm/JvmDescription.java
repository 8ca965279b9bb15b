package luthier.agent.jvm;

import java.io.IOException;
import luthier.agent.platform.Platform;
import luthier.agent.protocol.Json;
import luthier.agent.protocol.Refusal;

/** What the host is told of this JVM. */
public final class JvmDescription {
  private JvmDescription() {}

  public static Json hello() {
    return new Json()
        .put("java_home", System.getProperty("java.home"))
        .put("class_path", System.getProperty("java.class.path"))
        .put("directory", System.getProperty("user.dir"))
        .put("shares_classes", System.getProperty("java.vm.info", "").contains("sharing"));
  }

  /** How this JVM was started, so that the host can start a warm one alike. */
  public static Json recipe() {
    Platform platform = Platform.current();
    try {
      return platform.addCommandLine(hello()).put("environment", platform.environment());
    } catch (IOException e) {
      throw new Refusal("its process cannot be read: " + e);
    }
  }
}
