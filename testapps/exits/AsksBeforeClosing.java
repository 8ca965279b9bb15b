package exits;

import java.awt.EventQueue;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.WindowConstants;
import kit.Ui;

/** Its close handler asks first. */
public final class AsksBeforeClosing extends WindowAdapter {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JFrame frame = Ui.frame("Careful", Ui.button("Work"));
          frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
          frame.addWindowListener(new AsksBeforeClosing());
          Ui.show(frame);
        });
  }

  @Override
  public void windowClosing(WindowEvent e) {
    int answer =
        JOptionPane.showConfirmDialog(
            e.getWindow(), "Really quit?", "Quit", JOptionPane.YES_NO_OPTION);
    if (answer == JOptionPane.YES_OPTION) {
      System.exit(0);
    }
  }
}
