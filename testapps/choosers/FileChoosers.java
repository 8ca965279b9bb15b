package choosers;

import java.awt.EventQueue;
import java.io.File;
import javax.swing.JFileChooser;
import kit.Journal;
import kit.Ui;

/** Opens a {@code JFileChooser} for a file, a new file or a folder. The first is used again. */
public final class FileChoosers {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JFileChooser kept = new JFileChooser();
          Ui.show(
              Ui.frame(
                  "File choosers",
                  Ui.button("Open", e -> note(kept, kept.showOpenDialog(Ui.windowOf(e)))),
                  Ui.button(
                      "Save",
                      e -> {
                        JFileChooser chooser = new JFileChooser();
                        note(chooser, chooser.showSaveDialog(Ui.windowOf(e)));
                      }),
                  Ui.button(
                      "Folder",
                      e -> {
                        JFileChooser chooser = new JFileChooser();
                        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
                        note(chooser, chooser.showDialog(Ui.windowOf(e), "Pick"));
                      })));
        });
  }

  private static void note(JFileChooser chooser, int answer) {
    String home = System.getProperty("user.home");
    Journal.note(
        answer == JFileChooser.APPROVE_OPTION
            ? chooser
                .getSelectedFile()
                .getPath()
                .replace(home, "~")
                .replace(File.separatorChar, '/')
            : "cancelled");
  }
}
