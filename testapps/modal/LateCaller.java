package modal;

import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.JOptionPane;
import kit.Ui;

/** Enables a button 100 ms after a {@code JOptionPane} with no parent has returned. */
public final class LateCaller {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JButton proceed = Ui.disabled(Ui.button("Proceed"));
          JButton ask =
              Ui.button(
                  "Ask",
                  e -> {
                    JOptionPane.showMessageDialog(
                        null, "Ready?", "Question", JOptionPane.PLAIN_MESSAGE);
                    Ui.after(100, () -> proceed.setEnabled(true));
                  });
          Ui.show(Ui.frame("Late caller", ask, proceed));
        });
  }
}
