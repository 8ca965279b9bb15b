package naming;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import javax.swing.JButton;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Two untitled dialogs, which AWT names {@code dialog0} and {@code dialog1} as they come. */
public final class UntitledDialogs {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Untitled dialogs",
                    Ui.button("Set width", e -> ask(e, "Width")),
                    Ui.button("Set height", e -> ask(e, "Height")))));
  }

  private static void ask(ActionEvent e, String what) {
    JButton ok =
        Ui.button(
            "OK",
            f -> {
              Journal.note(what + " set");
              Ui.windowOf(f).dispose();
            });
    Ui.show(Ui.dialog(Ui.windowOf(e), "", Ui.labelled(what, new JTextField(6)), ok));
  }
}
