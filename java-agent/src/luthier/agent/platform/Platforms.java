package luthier.agent.platform;

/** Chooses the implementation of {@link Platform}. */
final class Platforms {
  static final Platform CURRENT = choose(System.getProperty("os.name", ""), Linux.isUnderneath());

  private Platforms() {}

  /** An app may be given another system's name, in order to get that system's look. */
  static Platform choose(String osName, boolean isLinuxUnderneath) {
    if (osName.startsWith("Linux") || isLinuxUnderneath) {
      return new Linux();
    }
    throw new UnsupportedOperationException("Luthier does not support " + osName);
  }
}
