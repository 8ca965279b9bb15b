package releases;

import java.awt.EventQueue;
import java.awt.Window;
import javax.swing.JLabel;
import kit.Ui;

/** With {@code -Dbroken=true}, its dialog has a button that crashes and one that is dead. */
public final class BehindADialog {
  private static final boolean BROKEN = Boolean.getBoolean("broken");

  private BehindADialog() {}

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("App", Ui.button("Settings", e -> settings(Ui.windowOf(e))))));
  }

  private static void settings(Window owner) {
    JLabel state = new JLabel("Unchanged");
    Ui.show(
        Ui.dialog(
            owner,
            "Settings",
            state,
            Ui.button("Reset", e -> state.setText(BROKEN ? "Unchanged" : "Reset")),
            Ui.button("Apply", e -> apply())));
  }

  private static void apply() {
    if (BROKEN) {
      throw new IllegalStateException("nothing to apply");
    }
  }
}
