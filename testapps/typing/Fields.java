package typing;

import java.awt.EventQueue;
import java.text.NumberFormat;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFormattedTextField;
import javax.swing.JPasswordField;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import kit.Journal;
import kit.Ui;

/** A field of each kind. Submit notes the values that the app would use, not just the texts. */
public final class Fields {
  public static void main(String[] args) {
    EventQueue.invokeLater(Fields::show);
  }

  private static void show() {
    JTextField text = new JTextField("to be replaced", 20);
    text.addActionListener(e -> Journal.note("entered " + text.getText()));
    JFormattedTextField amount = new JFormattedTextField(NumberFormat.getIntegerInstance());
    amount.setValue(5L);
    amount.setColumns(8);
    JPasswordField password = new JPasswordField(12);
    JComboBox<String> city = new JComboBox<>(new String[] {"Oslo", "Lima"});
    city.setEditable(true);
    JSpinner copies = new JSpinner(new SpinnerNumberModel(1, 1, 99, 1));
    JSlider volume = new JSlider(0, 100, 10);
    JButton submit =
        Ui.button(
            "Submit",
            e -> {
              Journal.note("text " + text.getText());
              Journal.note("amount " + amount.getValue());
              Journal.note("password " + new String(password.getPassword()));
              Journal.note("city " + city.getSelectedItem());
              Journal.note("copies " + copies.getValue());
              Journal.note("volume " + volume.getValue());
            });
    Ui.show(
        Ui.frame(
            "Fields",
            Ui.labelled("Text", text),
            Ui.labelled("Amount", amount),
            Ui.labelled("Password", password),
            Ui.labelled("City", city),
            Ui.labelled("Copies", copies),
            Ui.labelled("Volume", volume),
            submit));
  }
}
