package display;

import java.awt.EventQueue;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Takes a field's text only when the field loses the focus. */
public final class CommitsOnFocusLoss extends FocusAdapter {
  private final JTextField field = new JTextField(12);
  private String committed = "";

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new CommitsOnFocusLoss().show());
  }

  private void show() {
    field.addFocusListener(this);
    Ui.show(
        Ui.frame(
            "Focus",
            Ui.labelled("Name", field),
            Ui.button("Save", e -> Journal.note("saved " + committed))));
  }

  @Override
  public void focusLost(FocusEvent e) {
    committed = field.getText();
  }
}
