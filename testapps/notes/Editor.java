package notes;

import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** What the versions of the note editor share: the text, its commands and their state. */
final class Editor {
  private final JTextField heading = new JTextField(20);
  private final JTextArea text = new JTextArea();
  private final JFrame frame =
      Ui.frame("Notes", Ui.labelled("Heading", heading), Ui.scrolled("Text", text));
  private final JDialog finder = FindDialog.create(frame, text);
  private String clipboard = "";

  final JMenuItem save = Ui.disabled(Ui.item("Save", e -> save()));
  final JMenuItem paste = Ui.disabled(Ui.item("Paste", e -> text.append(clipboard)));
  final JMenuItem copy = Ui.item("Copy", e -> copy());
  final JMenuItem exit = Ui.item("Exit", e -> System.exit(0));
  final JMenuItem find = Ui.item("Find...", e -> Ui.show(finder));
  final JMenuItem upperCase = Ui.item("Upper case", e -> change(s -> s.toUpperCase(Locale.ROOT)));
  final JMenuItem lowerCase = Ui.item("Lower case", e -> change(s -> s.toLowerCase(Locale.ROOT)));
  final JMenuItem preferences = Ui.item("Preferences...", e -> PreferencesDialog.show(frame));

  Editor() {
    Ui.onEdit(text, () -> save.setEnabled(true));
  }

  void show(String version, JMenu... menus) {
    frame.setTitle("Notes " + version);
    Ui.show(frame, menus);
  }

  void tell(String title, String message, int type) {
    JOptionPane.showMessageDialog(frame, message, title, type);
  }

  int words() {
    return new StringTokenizer(text.getText()).countTokens();
  }

  private void save() {
    Journal.note("saved " + heading.getText() + ": " + text.getText());
    save.setEnabled(false);
  }

  private void copy() {
    clipboard = text.getText();
    paste.setEnabled(true);
  }

  private void change(UnaryOperator<String> how) {
    text.setText(how.apply(text.getText()));
  }
}
