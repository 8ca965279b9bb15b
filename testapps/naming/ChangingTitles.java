package naming;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import kit.Ui;

/** Titles with a file name, a version and a dirty mark, all of which come from the arguments. */
public final class ChangingTitles {
  public static void main(String[] args) {
    String file = args.length > 0 ? args[0] : "untitled";
    String version = args.length > 1 ? args[1] : "1.0";
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    file + " - Writer " + version, Ui.button("Preview", e -> preview(e, file)))));
  }

  private static void preview(ActionEvent e, String file) {
    JButton touch =
        Ui.button(
            "Touch",
            f -> {
              ((JDialog) Ui.windowOf(f)).setTitle("*" + file + " - Preview");
              ((JFrame) Ui.windowOf(e)).setTitle("*" + file);
            });
    Ui.show(Ui.dialog(Ui.windowOf(e), file + " - Preview", touch, Ui.closer("OK")));
  }
}
