package luthier.agent.platform;

import java.io.File;

/** Chooses the implementation of {@link Platform}. */
final class Platforms {
  static final Platform CURRENT =
      choose(File.separatorChar, File.separatorChar == '/' && new File("/proc/self/task").exists());

  private Platforms() {}

  /**
   * Not by {@code os.name}: an app may be given another system's name, in order to get that
   * system's look. A Windows JVM under Wine can read {@code /proc} too, so Windows comes first.
   */
  static Platform choose(char separatorOfPaths, boolean hasProc) {
    if (separatorOfPaths == '\\') {
      return new Windows();
    }
    return hasProc ? new Linux() : new MacOs();
  }
}
