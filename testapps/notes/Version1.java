package notes;

import java.awt.EventQueue;
import kit.Ui;

/** A note editor with menus, modal and modeless dialogs, tabs, and items that others enable. */
public final class Version1 {
  public static void main(String[] args) {
    EventQueue.invokeLater(() -> show(new Editor(), "1.0"));
  }

  static void show(Editor editor, String version) {
    editor.show(
        version,
        Ui.menu("File", editor.save, Ui.item("Send by fax"), editor.exit),
        Ui.menu("Edit", editor.copy, editor.paste, editor.find),
        Ui.menu("Tools", editor.upperCase, editor.lowerCase, editor.preferences));
  }
}
