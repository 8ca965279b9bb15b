package deep;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JTextField;
import kit.Ui;

/** A form whose OK is disabled until it holds an address. Enter in the field presses OK. */
public final class Invitation {
  private Invitation() {}

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Party", Ui.button("Invite...", Invitation::invite))));
  }

  private static void invite(ActionEvent event) {
    JTextField address = new JTextField(20);
    JButton ok = Ui.disabled(Ui.closer("OK"));
    Ui.onEdit(address, () -> ok.setEnabled(address.getText().contains("@")));
    address.addActionListener(enter -> ok.doClick());
    JDialog form = Ui.dialog(Ui.windowOf(event), "Guest", Ui.labelled("E-mail", address), ok);
    Ui.show(form);
  }
}
