package luthier.agent.swing.drivers;

import java.awt.Component;
import java.awt.FileDialog;
import java.io.File;
import java.io.FilenameFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileFilter;
import luthier.agent.platform.Platform;

/** The files in the app's home that a chooser would let a person open. */
final class OfferedFiles {
  private static final int DEEPEST = 4;
  private static final int MOST_LOOKED_AT = 2_000;
  private static final int MOST_OFFERED = 64;

  /** What a chooser that saves is given, which the app need not have given an ending. */
  private static final String SAVED = "luthier-output";

  private final List<String> offered = new ArrayList<>();
  private final Predicate<File> takes;
  private int lookedAt;

  private OfferedFiles(Predicate<File> takes) {
    this.takes = takes;
  }

  /** On the event thread. Paths such as {@code ~/samples/a.txt}, for the field of a file's name. */
  static List<String> in(Component field) {
    OfferedFiles files = new OfferedFiles(filterOf(field));
    files.addAllIn(new File(System.getProperty("user.home")), "~/", 1);
    return files.offered;
  }

  private static Predicate<File> filterOf(Component field) {
    Object swing = SwingUtilities.getAncestorOfClass(JFileChooser.class, field);
    Object awt = SwingUtilities.getAncestorOfClass(FileDialog.class, field);
    if (swing != null) {
      JFileChooser chooser = (JFileChooser) swing;
      if (chooser.getDialogType() != JFileChooser.SAVE_DIALOG && chooser.isFileSelectionEnabled()) {
        return file -> file.getName().equals(SAVED) || anyFilterTakes(chooser, file);
      }
    } else if (awt != null && ((FileDialog) awt).getMode() == FileDialog.LOAD) {
      FilenameFilter filter = ((FileDialog) awt).getFilenameFilter();
      return file -> filter == null || filter.accept(file.getParentFile(), file.getName());
    }
    return file -> false;
  }

  /** "All files" counts only if it is chosen, since nearly every chooser has it on its list. */
  private static boolean anyFilterTakes(JFileChooser chooser, File file) {
    FileFilter all = chooser.getAcceptAllFileFilter();
    return chooser.accept(file)
        || Arrays.stream(chooser.getChoosableFileFilters())
            .anyMatch(filter -> filter != all && filter.accept(file));
  }

  private void addAllIn(File folder, String path, int depth) {
    String[] names = folder.list();
    if (names == null || depth > DEEPEST) {
      return;
    }
    Arrays.sort(names);
    for (String name : names) {
      File file = new File(folder, name);
      if (Platform.current().isHidden(name)
          || ++lookedAt > MOST_LOOKED_AT
          || offered.size() == MOST_OFFERED) {
        continue;
      } else if (file.isDirectory()) {
        addAllIn(file, path + name + "/", depth + 1);
      } else if (takes.test(file)) {
        offered.add(path + name);
      }
    }
  }
}
