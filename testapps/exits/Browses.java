package exits;

import java.awt.Desktop;
import java.awt.EventQueue;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import kit.Journal;
import kit.Ui;

/** Shows its home folder in a browser, and takes it for granted that there is one. */
public final class Browses {
  public static void main(String[] args) {
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("Browses", Ui.button("Help", e -> browse()))));
  }

  private static void browse() {
    try {
      Desktop.getDesktop().browse(new File(System.getProperty("user.home")).toURI());
      Journal.note("shown");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
