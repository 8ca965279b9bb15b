package settling;

import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import kit.Ui;

/** Its handlers only set flags. One thread switches a button by them, and another is a clock. */
public final class PollingThread {
  private final JButton paste = Ui.disabled(Ui.button("Paste", e -> copied(false)));
  private final JLabel clock = new JLabel("0");
  private boolean copied;

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new PollingThread().show());
  }

  private void show() {
    JButton copy = Ui.button("Copy", e -> copied(true));
    JButton send = Ui.button("Send", e -> start(this::send));
    Ui.show(Ui.frame("Polling", Ui.row(copy, paste, send), clock));
    start(this::poll);
    start(this::keepTime);
  }

  private void copied(boolean now) {
    copied = now;
  }

  private static void start(Runnable loop) {
    Thread thread = new Thread(loop);
    thread.setDaemon(true);
    thread.start();
  }

  private void send() {
    Ui.sleep(700);
    EventQueue.invokeLater(
        () -> JOptionPane.showMessageDialog(clock, "Done.", "Sent", JOptionPane.PLAIN_MESSAGE));
  }

  private void poll() {
    while (true) {
      Ui.sleep(400);
      EventQueue.invokeLater(this::update);
    }
  }

  private void update() {
    paste.setEnabled(copied);
  }

  private void keepTime() {
    while (true) {
      Ui.sleep(1000);
      EventQueue.invokeLater(() -> clock.setText("" + System.currentTimeMillis() / 1000));
    }
  }
}
