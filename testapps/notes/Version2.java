package notes;

import java.awt.EventQueue;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import kit.Ui;

/**
 * The next release of {@link Version1}. "Find..." is renamed, two items move into a submenu, "Send
 * by fax" is removed, and the unrelated "Word count" is added in its place.
 */
public final class Version2 {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          Editor editor = new Editor();
          editor.find.setText("Find text...");
          JMenuItem count =
              Ui.item(
                  "Word count",
                  e ->
                      editor.tell(
                          "Word count", "Words: " + editor.words(), JOptionPane.PLAIN_MESSAGE));
          editor.show(
              "2.0",
              Ui.menu("File", editor.save, count, editor.exit),
              Ui.menu("Edit", editor.copy, editor.paste, editor.find),
              Ui.menu(
                  "Tools",
                  Ui.menu("Change case", editor.upperCase, editor.lowerCase),
                  editor.preferences));
        });
  }
}
