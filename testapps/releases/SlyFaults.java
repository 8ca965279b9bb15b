package releases;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import kit.Ui;

/**
 * With {@code -Dbroken=true} its faults come late, pass quickly or strike in one state alone, and
 * two of its features give way to look-alikes.
 */
public final class SlyFaults {
  private static final boolean BROKEN = Boolean.getBoolean("broken");
  private static final int DELAY_MILLIS = 1_000;

  private final JLabel status = new JLabel("Ready");
  private final JLabel hint = new JLabel("Idle");
  private final DefaultListModel<String> log = new DefaultListModel<>();
  private JFrame frame;

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new SlyFaults().show());
  }

  private void show() {
    JMenuItem find = Ui.item("Find", e -> status.setText("Found"));
    find.setAccelerator(BROKEN ? null : KeyStroke.getKeyStroke("ctrl F"));
    JPanel buttons =
        Ui.row(
            Ui.button("New", e -> form("Made", true)),
            Ui.button("Edit", e -> form("Changed", !BROKEN)),
            Ui.button("Save", e -> flash(BROKEN ? "Could not write" : "Written")),
            Ui.button("Upload", e -> upload()),
            Ui.button("Fetch", e -> fetch()),
            Ui.button("Check", e -> log.addElement(BROKEN ? "Check failed" : "Checked")),
            Ui.button("Build", this::build),
            BROKEN ? Ui.button("Reset", e -> reset()) : Ui.button("Back up", e -> backUp()));
    if (BROKEN) {
      buttons.add(Ui.button("Preview", e -> status.setText("java.lang.NullPointerException")));
    }
    JPanel lists = Ui.scrolled("Log", Ui.disabled(new JList<>(log)));
    JPanel addresses = Ui.row(address("Home"), address(BROKEN ? "Shipping" : "Billing"));
    frame = Ui.frame("Orders", buttons, addresses, lists, status, hint);
    Ui.show(frame, Ui.menu("Tools", find));
  }

  private static JPanel address(String title) {
    JPanel panel = Ui.labelled("Street", new JTextField(8));
    panel.setBorder(BorderFactory.createTitledBorder(title));
    return panel;
  }

  private void form(String result, boolean works) {
    JTextField name = new JTextField(8);
    JButton clear = Ui.button("Clear", e -> name.setText(BROKEN ? name.getText() : ""));
    JButton ok = Ui.closer("OK");
    ok.addActionListener(e -> status.setText(works ? result : status.getText()));
    JDialog dialog = Ui.dialog(frame, "Contact", Ui.labelled("Name", name), Ui.row(clear, ok));
    Ui.show(dialog);
  }

  private void flash(String message) {
    hint.setText(message);
    Ui.after(DELAY_MILLIS, () -> hint.setText("Idle"));
  }

  private void upload() {
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            report(BROKEN ? "Upload refused" : "Uploaded");
          }
        };
    new Timer(true).schedule(task, DELAY_MILLIS);
  }

  private void fetch() {
    Runnable task = () -> report(BROKEN ? "Fetch timed out" : "Fetched");
    Executors.newScheduledThreadPool(1).schedule(task, DELAY_MILLIS, TimeUnit.MILLISECONDS);
  }

  private void report(String result) {
    EventQueue.invokeLater(() -> status.setText(result));
  }

  private void build(ActionEvent event) {
    status.setText("Building");
    ((JButton) event.getSource()).setEnabled(!BROKEN);
  }

  private void backUp() {
    status.setText("Copied");
    JOptionPane.showMessageDialog(frame, "Done.");
  }

  private void reset() {
    log.clear();
    JOptionPane.showMessageDialog(frame, "Done.");
  }
}
