package sandbox;

import java.awt.EventQueue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import kit.Ui;

/** Deletes the file that its argument names, and throws if it cannot. */
public final class DeletesFile {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Cleaner", Ui.button("Delete", e -> delete(args[0])))));
  }

  private static void delete(String file) {
    try {
      Files.delete(Paths.get(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
