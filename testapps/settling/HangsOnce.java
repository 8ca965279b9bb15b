package settling;

import java.awt.EventQueue;
import java.io.File;
import kit.Journal;
import kit.Ui;

/** Its handler returns only in a launch that finds something in the journal. */
public final class HangsOnce {
  public static void main(String[] args) {
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("Once", Ui.button("Work", e -> work()))));
  }

  private static void work() {
    boolean isFirst = new File(System.getProperty("journal")).length() == 0;
    Journal.note(isFirst ? "hanging" : "done");
    while (isFirst) {
      Ui.sleep(Long.MAX_VALUE);
    }
  }
}
