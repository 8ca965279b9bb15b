package settling;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import kit.Journal;
import kit.Ui;

/** Rebuilds a panel all the time, and notes any look into it from off the event thread. */
@SuppressWarnings("serial")
public final class RestlessLayout extends JPanel {
  private final JButton work = Ui.button("Work");
  private int round;

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          RestlessLayout panel = new RestlessLayout();
          panel.setPreferredSize(new Dimension(300, 80));
          panel.add(panel.work);
          Ui.show(Ui.frame("Restless", panel));
          new Timer(5, e -> panel.rebuild()).start();
        });
  }

  private void rebuild() {
    while (getComponentCount() > 1) {
      remove(1);
    }
    round++;
    for (int i = 0; i < round % 7; i++) {
      add(new JLabel(String.valueOf(i)));
    }
    revalidate();
  }

  @Override
  public Component[] getComponents() {
    if (!EventQueue.isDispatchThread()) {
      Journal.note("read by " + Thread.currentThread().getName());
    }
    return super.getComponents();
  }
}
