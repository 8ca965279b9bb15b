package luthier.agent.platform;

import java.awt.event.MouseEvent;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.prefs.Preferences;
import luthier.agent.protocol.Json;

/**
 * What the agent needs from the operating system, and from the JDK's port to it. The default
 * methods use Java alone.
 */
public interface Platform {
  /** Whether to settle with Java alone. The host decides, by the system and the configuration. */
  boolean IS_PORTABLE = Boolean.getBoolean("luthier.portable");

  /** The one that this JVM runs on. */
  static Platform current() {
    return Platforms.CURRENT;
  }

  /** Takes the first free pipes in the host's folder: an app may have several JVMs with windows. */
  Pipes claimPipes(File folder) throws IOException;

  default Scheduler newScheduler() {
    return new PortableScheduler();
  }

  /** The living processes that this JVM has started. Its threads may show that there are none. */
  default List<ChildProcess> childProcesses(List<Thread> threads) {
    return PortableProcesses.children();
  }

  /** Before an input. Where a child's work shows only over time, that time begins again. */
  default void watchChildProcessesAnew() {
    PortableProcesses.watchAnew();
  }

  /** Whether a method of the JDK, such as {@code sun.awt.X11.XToolkit.sync}, uses the display. */
  boolean usesTheDisplay(String method);

  /**
   * Adds the words that this JVM was started with, or else its id, by which the host reads them.
   */
  default Json addCommandLine(Json startup) throws IOException {
    return startup.put("process", PortableProcesses.ownId());
  }

  /** Whether AWT's buttons are the system's, which never see an event that Java has posted. */
  default boolean hasNativeButtons() {
    return false;
  }

  /** The id of the right button's event that asks for a popup menu. */
  default int popupTrigger() {
    return MouseEvent.MOUSE_PRESSED;
  }

  /** Whether a file in the home is kept out of a person's sight. */
  default boolean isHidden(String name) {
    return name.startsWith(".");
  }

  /** The variables that this JVM was started with, each as {@code NAME=value}. */
  default List<String> environment() throws IOException {
    List<String> variables = new ArrayList<>();
    System.getenv().forEach((name, value) -> variables.add(name + "=" + value));
    return variables;
  }

  /** The memory that this JVM holds. By default, that is its heap alone. */
  default long residentBytes() throws IOException {
    return Runtime.getRuntime().totalMemory();
  }

  /** The roots of the preferences that an app with this home has used. */
  default List<Preferences> usedPreferences(File home) {
    // Asking for a root could create its folder. The host puts the system's in the home too.
    List<Preferences> roots = new ArrayList<>();
    if (new File(home, HomePreferences.OF_THE_USER).exists()) {
      roots.add(Preferences.userRoot());
    }
    if (new File(home, HomePreferences.OF_THE_SYSTEM).exists()) {
      roots.add(Preferences.systemRoot());
    }
    return roots;
  }
}
