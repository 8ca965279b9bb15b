package notes;

import java.awt.EventQueue;
import javax.swing.JOptionPane;

/** {@link Version1} with a regression: Save shows an error, which a repair could click away. */
public final class BrokenSave {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          Editor editor = new Editor();
          editor.save.removeActionListener(editor.save.getActionListeners()[0]);
          editor.save.addActionListener(
              e ->
                  editor.tell(
                      "Error", "The note could not be written.", JOptionPane.ERROR_MESSAGE));
          Version1.show(editor, "1.1");
        });
  }
}
