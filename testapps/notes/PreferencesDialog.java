package notes;

import java.awt.Window;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import kit.Ui;

/** A modal dialog with tabs, one of which opens a second modal dialog. */
final class PreferencesDialog {
  private PreferencesDialog() {}

  static void show(JFrame owner) {
    JTabbedPane tabs = new JTabbedPane();
    tabs.addTab("General", Ui.column(Ui.labelled("Author", new JTextField(12))));
    tabs.addTab(
        "Appearance",
        Ui.column(
            new JCheckBox("Wrap lines"), Ui.button("Font...", e -> chooseFont(Ui.windowOf(e)))));
    Ui.show(Ui.dialog(owner, "Preferences", tabs, Ui.row(Ui.closer("OK"), Ui.closer("Cancel"))));
  }

  private static void chooseFont(Window owner) {
    JComboBox<String> family = new JComboBox<>(new String[] {"Serif", "Monospaced"});
    Ui.show(Ui.dialog(owner, "Font", Ui.labelled("Family", family), Ui.closer("Done")));
  }
}
