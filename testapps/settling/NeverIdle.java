package settling;

import java.awt.EventQueue;
import java.time.LocalTime;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import javax.swing.Timer;
import kit.Ui;

/** A repaint timer, a blinking caret, a busy progress bar and a clock keep the queue occupied. */
public final class NeverIdle {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JTextField field = new JTextField(10);
          field.getCaret().setBlinkRate(50);
          JProgressBar progress = new JProgressBar();
          progress.setIndeterminate(true);
          JLabel clock = new JLabel("00:00:00.000000000");
          JButton open =
              Ui.button("Open", e -> Ui.show(Ui.dialog(Ui.windowOf(e), "Opened", Ui.closer("OK"))));
          JFrame frame = Ui.frame("Never idle", Ui.labelled("Name", field), progress, clock, open);
          Ui.show(frame);
          new Timer(16, e -> frame.repaint()).start();
          new Timer(100, e -> clock.setText(LocalTime.now().toString())).start();
        });
  }
}
