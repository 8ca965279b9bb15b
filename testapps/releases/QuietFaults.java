package releases;

import java.awt.EventQueue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import kit.Ui;

/**
 * With {@code -Dbroken=true} most of its buttons go wrong in a way that stops no test. Its clock,
 * its gauge and its version number change in any case.
 */
public final class QuietFaults {
  private static final boolean BROKEN = Boolean.getBoolean("broken");

  private final JLabel status = new JLabel("Ready");
  private final JLabel clock = new JLabel("Now");
  private final JLabel gauge = new JLabel("Up for 0 ticks");
  private final JLabel counter = new JLabel("Counted 0");
  private final DefaultTableModel rows = new DefaultTableModel(1, 1);
  private JFrame frame;
  private int counted;

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new QuietFaults().show());
  }

  private void show() {
    String version = "Ledger " + System.getProperty("version", "1.0");
    frame =
        Ui.frame(
            version,
            Ui.row(
                Ui.button("Save", e -> unlessBroken(() -> status.setText("Saved"))),
                Ui.button("Add", e -> add()),
                Ui.button("Export", e -> unlessBroken(QuietFaults::export)),
                BROKEN ? new JButton("Ping") : Ui.button("Ping", e -> System.out.println("ping")),
                Ui.button("Send", e -> status.setText(BROKEN ? "Could not send" : "Sent")),
                Ui.button("Sync", e -> sync()),
                Ui.button("Archive", e -> archive("Archive", true)),
                Ui.button("Publish", e -> archive("Publish", false)),
                Ui.button("Print", e -> tell(BROKEN ? "Printing failed" : "Printed 1 page")),
                Ui.button("About", e -> tell(version)),
                Ui.button("Count", e -> counter.setText("Counted " + ++counted)),
                Ui.button("Idle", e -> {})),
            Ui.scrolled("Rows", new JTable(rows)),
            status,
            counter,
            clock,
            gauge);
    Ui.show(frame);
    new Timer(true).schedule(new Tick(), 0, 700);
  }

  private static void unlessBroken(Runnable work) {
    if (!BROKEN) {
      work.run();
    }
  }

  private void add() {
    unlessBroken(() -> rows.addRow(new String[] {"row"}));
    status.setText("Added");
  }

  private static void export() {
    try {
      Files.write(Paths.get(System.getProperty("user.home"), "ledger.csv"), new byte[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void sync() {
    status.setText("Synced");
    if (BROKEN) {
      new IOException("the mirror is gone").printStackTrace();
    }
  }

  private void archive(String what, boolean modal) {
    if (BROKEN) {
      JDialog dialog = Ui.dialog(frame, what + " stopped", new JLabel(what + ": try later"));
      dialog.setModal(modal);
      Ui.show(dialog);
    }
  }

  private void tell(String text) {
    JOptionPane.showMessageDialog(frame, text);
  }

  private final class Tick extends TimerTask {
    private int ticks;

    @Override
    public void run() {
      String up = "Up for " + ++ticks + " ticks";
      EventQueue.invokeLater(
          () -> {
            clock.setText(new Date().toString());
            gauge.setText(up);
          });
    }
  }
}
