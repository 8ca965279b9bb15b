package faults;

import java.awt.EventQueue;
import java.io.File;
import javax.swing.JOptionPane;
import kit.Journal;
import kit.Ui;

/** Faults that only a chosen oracle sees, and one that shows in the first launch alone. */
public final class Complains {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Complains",
                    Ui.button("Log", e -> System.err.println("SEVERE: the index is stale")),
                    Ui.button(
                        "Tell",
                        e -> JOptionPane.showMessageDialog(Ui.windowOf(e), "Internal error 7")),
                    Ui.button("Assert", e -> check(args.length)),
                    Ui.button("Once", e -> failOnce()))));
  }

  private static void check(int count) {
    assert count < 0 : "the count is not negative";
  }

  private static void failOnce() {
    boolean isFirst = new File(System.getProperty("journal")).length() == 0;
    Journal.note("once");
    if (isFirst) {
      throw new IllegalStateException("only the first time");
    }
  }
}
