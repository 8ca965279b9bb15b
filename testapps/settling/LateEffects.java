package settling;

import java.awt.EventQueue;
import java.awt.Window;
import javax.swing.JButton;
import javax.swing.SwingWorker;
import kit.Ui;

/** Buttons whose effects come after their handlers have returned. */
public final class LateEffects {
  private static final int WORK_MILLIS = 800;

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JButton afterWorker = Ui.disabled(Ui.button("Next after worker"));
          JButton afterThread = Ui.disabled(Ui.button("Next after thread"));
          Ui.show(
              Ui.frame(
                  "Late effects",
                  Ui.row(Ui.button("Start worker", e -> enableByWorker(afterWorker)), afterWorker),
                  Ui.row(Ui.button("Start thread", e -> enableByThread(afterThread)), afterThread),
                  Ui.button("Start chain", e -> openAfterTurns(3, Ui.windowOf(e)))));
        });
  }

  private static void enableByWorker(JButton next) {
    new SwingWorker<Void, Void>() {
      @Override
      protected Void doInBackground() {
        Ui.sleep(WORK_MILLIS);
        return null;
      }

      @Override
      protected void done() {
        next.setEnabled(true);
      }
    }.execute();
  }

  private static void enableByThread(JButton next) {
    new Thread(
            () -> {
              Ui.sleep(WORK_MILLIS);
              EventQueue.invokeLater(() -> next.setEnabled(true));
            })
        .start();
  }

  private static void openAfterTurns(int turns, Window owner) {
    if (turns == 0) {
      Ui.show(Ui.dialog(owner, "End of chain", Ui.closer("OK")));
    } else {
      EventQueue.invokeLater(() -> openAfterTurns(turns - 1, owner));
    }
  }
}
