package configured;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.util.concurrent.TimeUnit;
import javax.swing.JPanel;
import javax.swing.Timer;
import kit.Ui;

/** Shows a frame at once, but fills it only when its data has come. */
public final class SlowStart {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JPanel data = Ui.row();
          data.setPreferredSize(new Dimension(200, 40));
          Ui.show(Ui.frame("Slow start", Ui.button("Help"), data));
          // A repeating timer, which tells nobody that the app is still starting.
          long due = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
          new Timer(
                  100,
                  e -> {
                    if (System.nanoTime() - due > 0 && data.getComponentCount() == 0) {
                      data.add(Ui.button("Browse"));
                      data.revalidate();
                    }
                  })
              .start();
        });
  }
}
