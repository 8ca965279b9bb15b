package notes;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** A modeless dialog, whose button is enabled only while its field holds something. */
final class FindDialog {
  private FindDialog() {}

  static JDialog create(JFrame owner, JTextArea text) {
    JTextField wanted = new JTextField(12);
    JButton next =
        Ui.button(
            "Find next", e -> Journal.note("found at " + text.getText().indexOf(wanted.getText())));
    Ui.onEdit(wanted, () -> next.setEnabled(!wanted.getText().isEmpty()));
    JDialog dialog =
        Ui.dialog(
            owner,
            "Find",
            Ui.labelled("Find what", wanted),
            Ui.row(Ui.disabled(next), Ui.closer("Close")));
    dialog.setModal(false);
    dialog.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent e) {
            wanted.setText("");
          }
        });
    return dialog;
  }
}
