package modal;

import java.awt.EventQueue;
import java.awt.Window;
import javax.swing.JOptionPane;
import kit.Ui;

/** An error and then a summary, in message boxes with the same title and the same button. */
public final class TwoMessages {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Two messages", Ui.button("Import", e -> fail(Ui.windowOf(e))))));
  }

  private static void fail(Window owner) {
    JOptionPane.showMessageDialog(owner, "No server", "Import", JOptionPane.PLAIN_MESSAGE);
    JOptionPane.showMessageDialog(owner, "Nothing imported", "Import", JOptionPane.PLAIN_MESSAGE);
  }
}
