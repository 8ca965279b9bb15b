package display;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import javax.swing.JDialog;
import javax.swing.Timer;
import kit.Ui;

/** Opens a window that moves after it is shown, one off the screen, and one with no size. */
public final class StrayWindows {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Stray windows",
                    Ui.button(
                        "Open moving",
                        e -> {
                          JDialog dialog = open(e, "Moving", 0);
                          new Timer(20, tick -> dialog.setLocation((dialog.getX() + 37) % 500, 100))
                              .start();
                        }),
                    Ui.button("Open off screen", e -> open(e, "Off screen", 9000)),
                    Ui.button("Open sizeless", e -> create(e, "Sizeless").setVisible(true)),
                    Ui.button("Work"))));
  }

  private static JDialog create(ActionEvent e, String title) {
    JDialog dialog = Ui.dialog(Ui.windowOf(e), title, Ui.closer("Leave " + title));
    dialog.setModal(false);
    return dialog;
  }

  private static JDialog open(ActionEvent e, String title, int position) {
    JDialog dialog = create(e, title);
    dialog.setLocation(position, position);
    Ui.show(dialog);
    return dialog;
  }
}
