package luthier.agent.platform;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.prefs.Preferences;

/** What the agent needs from the operating system, and from the JDK's port to it. */
public interface Platform {
  /** The one that this JVM runs on. */
  static Platform current() {
    return Platforms.CURRENT;
  }

  /** Takes the first free pipes in the host's folder: an app may have several JVMs with windows. */
  Pipes claimPipes(File folder) throws IOException;

  Scheduler newScheduler();

  /** The living processes that this JVM has started. Its threads may show that there are none. */
  List<ChildProcess> childProcesses(List<Thread> threads);

  /** Whether a method of the JDK, such as {@code sun.awt.X11.XToolkit.sync}, uses the display. */
  boolean usesTheDisplay(String method);

  /** The words that this JVM was started with, beginning with the program. */
  List<String> commandLine() throws IOException;

  /** The variables that this JVM was started with, each as {@code NAME=value}. */
  List<String> environment() throws IOException;

  long residentBytes() throws IOException;

  /** The roots of the preferences that an app with this home has used. */
  List<Preferences> usedPreferences(File home);
}
