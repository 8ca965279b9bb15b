package configured;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import javax.swing.JButton;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Has parts that a rip reaches only with help: a file as its argument, and the right code. */
public final class Viewer {
  public static void main(String[] args) throws IOException {
    String heading = args.length == 0 ? null : Files.readAllLines(Paths.get(args[0])).get(0);
    EventQueue.invokeLater(() -> show(heading));
  }

  private static void show(String heading) {
    JButton details =
        Ui.button(
            "Details",
            e -> {
              Journal.note("details of " + heading);
              Ui.show(Ui.dialog(Ui.windowOf(e), "Details", Ui.closer("OK")));
            });
    details.setEnabled(heading != null);
    JTextField code = new JTextField(8);
    JButton unlock = Ui.disabled(Ui.button("Unlock"));
    Ui.onEdit(code, () -> unlock.setEnabled(code.getText().equals("sesame")));
    Ui.show(
        Ui.frame(
            "Viewer",
            details,
            Ui.labelled("Code", code),
            unlock,
            Ui.button("Erase all"),
            Ui.button(
                "Administer",
                e ->
                    Ui.show(
                        Ui.dialog(
                            Ui.windowOf(e),
                            "Admin",
                            Ui.button("Drop tables"),
                            Ui.closer("Leave"))))));
  }
}
