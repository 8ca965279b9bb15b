package systems;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.File;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import kit.Journal;
import kit.Ui;

/** Takes its look, its separators, its line ends and its key for shortcuts from the system. */
public final class Native {
  private final JTextArea log = new JTextArea(4, 30);
  private final JList<String> recent = new JList<>(new String[] {path("a.txt"), path("b.txt")});

  public static void main(String[] args) throws Exception {
    UIManager.setLookAndFeel(UIManager.getSystemLookAndFeelClassName());
    EventQueue.invokeLater(() -> new Native().show());
  }

  private static String path(String name) {
    return new File("out", name).getPath();
  }

  private void show() {
    JFrame frame =
        Ui.frame(
            "Native",
            Ui.scrolled("Recent", recent),
            Ui.scrolled("Log", log),
            Ui.row(
                Ui.button("Reopen " + path("a.txt")),
                Ui.button("Open", e -> open()),
                Ui.button("Copy", e -> copy())));
    int shortcut = Toolkit.getDefaultToolkit().getMenuShortcutKeyMask();
    frame
        .getRootPane()
        .registerKeyboardAction(
            e -> log.append(String.format("Saved %s%nDone%n", recent.getSelectedValue())),
            KeyStroke.getKeyStroke(KeyEvent.VK_S, shortcut),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    Ui.show(frame);
  }

  private void open() {
    JFileChooser chooser = new JFileChooser();
    if (chooser.showOpenDialog(log) == JFileChooser.APPROVE_OPTION) {
      log.append("Opened " + chooser.getSelectedFile());
    }
  }

  private void copy() {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection("it"), null);
    Journal.note("copied");
  }
}
