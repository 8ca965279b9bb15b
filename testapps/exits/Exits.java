package exits;

import java.awt.EventQueue;
import kit.Ui;

/** Ends by {@code System.exit}, with and without an error, and by {@code EXIT_ON_CLOSE}. */
public final class Exits {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Exits",
                    Ui.button("Quit", e -> System.exit(0)),
                    Ui.button("Abort", e -> System.exit(7)),
                    Ui.button("Work"))));
  }
}
