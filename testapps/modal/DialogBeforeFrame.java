package modal;

import java.awt.EventQueue;
import javax.swing.JLabel;
import kit.Ui;

/** Shows a modal dialog from {@code main}, before there is any frame. */
public final class DialogBeforeFrame {
  public static void main(String[] args) {
    Ui.show(Ui.dialog(null, "Licence", new JLabel("Use it well."), Ui.closer("Accept")));
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("Licensed", Ui.button("Work"))));
  }
}
