package settling;

import java.awt.EventQueue;
import kit.Journal;
import kit.Ui;

/** One handler never returns. */
public final class EndlessHandler {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Endless", Ui.button("Hang", e -> hang()), Ui.button("Work"))));
  }

  private static void hang() {
    Journal.note("hanging");
    while (true) {
      Ui.sleep(Long.MAX_VALUE);
    }
  }
}
