package settling;

import java.awt.Dimension;
import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.Timer;
import kit.Ui;

/** Its handlers only set flags. Once a second, a timer brings the GUI and a gauge up to date. */
public final class Polling {
  private static boolean copied;
  private static boolean sent;

  public static void main(String[] args) {
    EventQueue.invokeLater(Polling::show);
  }

  private static void show() {
    JButton copy = Ui.button("Copy", e -> copied = true);
    JButton paste = Ui.disabled(Ui.button("Paste", e -> copied = false));
    Gauge gauge = new Gauge();
    JButton send = Ui.button("Send", e -> sent = true);
    JButton memory = Ui.button("10M of 512M", e -> {});
    memory.setToolTipText("Free memory");
    JFrame frame = Ui.frame("Polling", Ui.row(copy, paste, send, gauge, memory));
    Ui.show(frame);
    new Timer(1000, e -> paste.setEnabled(copied)).start();
    new Timer(1000, e -> gauge.update()).start();
    new Timer(1000, e -> memory.setText(10 + e.getWhen() % 90 + "M of 512M")).start();
    new Timer(1000, e -> confirmIfSent(frame)).start();
  }

  private static void confirmIfSent(JFrame frame) {
    if (sent) {
      JOptionPane.showMessageDialog(frame, "It is on its way.", "Sent", JOptionPane.PLAIN_MESSAGE);
      sent = false;
    }
  }

  private static final class Gauge extends JComponent {
    private static final long serialVersionUID = 1;

    Gauge() {
      setPreferredSize(new Dimension(24, 24));
      Ui.onClick(this, 1, e -> update());
      update();
    }

    void update() {
      Runtime runtime = Runtime.getRuntime();
      setToolTipText(runtime.freeMemory() + " of " + runtime.totalMemory() + " bytes free");
    }
  }
}
