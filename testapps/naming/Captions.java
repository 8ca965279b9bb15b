package naming;

import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.UIManager;
import kit.Journal;
import kit.Ui;

/** Captions that are HTML, padded, absent, or flip between Start and Stop. */
public final class Captions {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JButton icon = Ui.button("", e -> Journal.note("printed"));
          icon.setIcon(UIManager.getIcon("FileView.floppyDriveIcon"));
          icon.setToolTipText("Print (Ctrl+P)");
          JButton flip =
              Ui.button(
                  "Start",
                  e -> {
                    JButton self = (JButton) e.getSource();
                    Journal.note(self.getText());
                    self.setText(self.getText().equals("Start") ? "Stop" : "Start");
                  });
          Ui.show(
              Ui.frame(
                  "Captions",
                  Ui.button("<html><b>Save</b> &amp;<br>close</html>", e -> Journal.note("saved")),
                  Ui.button("Padded  ", e -> Journal.note("padded")),
                  Ui.button("Next >"),
                  icon,
                  flip));
        });
  }
}
