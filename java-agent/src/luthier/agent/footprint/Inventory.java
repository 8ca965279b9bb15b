package luthier.agent.footprint;

import luthier.agent.jvm.JvmDescription;
import luthier.agent.protocol.Json;

/** What the host must know of a release before it can tell what a footprint means. */
final class Inventory {
  static final String NO_SUCH_RESOURCE = "luthier-no-such-resource";

  private Inventory() {}

  static Json take() {
    String java =
        System.getProperty("java.vendor") + " " + System.getProperty("java.runtime.version");
    return new Json()
        .put("startup", JvmDescription.recipe())
        .put("java", java)
        .put("java_release", System.getProperty("java.specification.version"))
        .put("roots", Uses.searchPathOf(ClassLoader.getSystemClassLoader()))
        .put("entries", Tables.entries());
  }
}
