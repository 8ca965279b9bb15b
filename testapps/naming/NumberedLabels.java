package naming;

import java.awt.EventQueue;
import java.awt.GridLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import kit.Ui;

/**
 * Fields beside labels with digits, of which the last is a count, and a tooltip that ends like a
 * shortcut hint.
 */
public final class NumberedLabels {
  public static void main(String[] args) {
    EventQueue.invokeLater(NumberedLabels::show);
  }

  private static void show() {
    JPanel form = new JPanel(new GridLayout(0, 2));
    for (String caption : new String[] {"Address 1", "Address 2", "IPv4 host", "3 items"}) {
      form.add(new JLabel(caption));
      form.add(new JTextField(12));
    }
    JButton edit = new JButton();
    edit.setToolTipText("Edit meta-data");
    Ui.show(Ui.frame("Numbered labels", form, edit));
  }
}
