package luthier.agent.platform;

import java.io.File;
import java.util.prefs.Preferences;
import java.util.prefs.PreferencesFactory;

/**
 * Keeps the app's preferences in its fresh home, on a system where Java would put them among the
 * user's own. They lie where Java has them on Linux, so one initial state serves every system.
 */
public final class HomePreferences implements PreferencesFactory {
  static final String OF_THE_USER = ".java/.userPrefs";
  static final String OF_THE_SYSTEM = ".systemPrefs";

  private final Preferences user;
  private final Preferences system;

  /** The JDK calls it, as the host names this class in a system property. */
  public HomePreferences() {
    // The app may be given another `user.home`, or set one.
    File home = new File(System.getProperty("java.util.prefs.systemRoot"));
    user = new PreferenceFolder(new File(home, OF_THE_USER));
    system = new PreferenceFolder(new File(home, OF_THE_SYSTEM));
  }

  @Override
  public Preferences userRoot() {
    return user;
  }

  @Override
  public Preferences systemRoot() {
    return system;
  }
}
