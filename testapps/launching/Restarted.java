package launching;

import static kit.Journal.note;
import static kit.Ui.button;
import static kit.Ui.frame;
import static kit.Ui.show;
import static kit.Ui.windowOf;

import java.awt.event.ActionEvent;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;

/**
 * Notes what each start finds: its JVM, the clocks and frames of earlier starts, and the folder
 * that its launcher makes. Its message costs a rip several launches.
 */
public final class Restarted {
  private Restarted() {}

  private static void tickForever() {
    while (true) {
      try {
        Thread.sleep(5_000);
      } catch (InterruptedException e) {
        continue;
      }
    }
  }

  /** It ends only when it is interrupted, and then complains. */
  private static final class Listener extends SwingWorker<Void, Void> {
    @Override
    protected Void doInBackground() throws InterruptedException {
      new CountDownLatch(1).await();
      return null;
    }

    @Override
    protected void done() {
      show(frame("Disconnected", button("Connect")));
    }
  }

  private static void about(ActionEvent event) {
    JOptionPane.showMessageDialog(windowOf(event), "Version 1");
  }

  public static void main(String[] args) {
    long clocks =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().equals("clock"))
            .count();
    boolean hasItsFolder = new File(System.getProperty("user.home"), ".config").isDirectory();
    long jvm = ManagementFactory.getRuntimeMXBean().getStartTime();
    note(
        jvm + ": " + clocks + " clocks, " + JFrame.getFrames().length + " frames, " + hasItsFolder);
    new Thread(Restarted::tickForever, "clock").start();
    new Listener().execute();
    SwingUtilities.invokeLater(
        () -> {
          JFrame frame = frame("Restarted", button("About", Restarted::about));
          frame.getRootPane().setBorder(BorderFactory.createTitledBorder("Messages"));
          show(frame);
        });
  }
}
