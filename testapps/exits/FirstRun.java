package exits;

import java.awt.EventQueue;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import kit.Ui;

/** Remembers in {@code Preferences} that it has run before. */
public final class FirstRun {
  public static void main(String[] args) throws BackingStoreException {
    Preferences preferences = Preferences.userNodeForPackage(FirstRun.class);
    String greeting = preferences.getBoolean("seen", false) ? "Welcome back" : "Welcome";
    preferences.putBoolean("seen", true);
    preferences.flush();
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("First run", Ui.button(greeting))));
  }
}
