package typing;

import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import kit.Ui;

/** Only the first field decides what Send or Enter does, and only the last mode enables Tune. */
public final class Form {
  public static void main(String[] args) {
    EventQueue.invokeLater(Form::show);
  }

  private static void show() {
    JTextField name = new JTextField(8);
    JButton send =
        Ui.button(
            "Send",
            e -> {
              if (!name.getText().isEmpty()) {
                JOptionPane.showMessageDialog(null, "It is on its way.");
              }
            });
    JTextField remark = new JTextField(8);
    remark.addActionListener(send.getActionListeners()[0]);
    JButton tune = Ui.disabled(Ui.button("Tune"));
    JComboBox<String> mode = new JComboBox<>("A B C D E F G H I Expert".split(" "));
    mode.addActionListener(
        e -> {
          send.setEnabled(mode.getSelectedIndex() != 1);
          tune.setEnabled(mode.getSelectedIndex() == 9);
        });
    JFrame frame =
        Ui.frame(
            "Form",
            Ui.labelled("Name:", name),
            Ui.labelled("Remark:", remark),
            Ui.labelled("Mode:", mode),
            Ui.row(send, tune));
    Ui.show(frame);
  }
}
