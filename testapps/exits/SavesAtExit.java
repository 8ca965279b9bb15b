package exits;

import java.awt.EventQueue;
import kit.Journal;
import kit.Ui;

/** Does its last work in a shutdown hook. */
public final class SavesAtExit {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Saves at exit",
                    Ui.button("Edit", e -> saveAtExit()),
                    Ui.button("Quit", e -> System.exit(0)))));
  }

  private static void saveAtExit() {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> Journal.note("saved")));
  }
}
