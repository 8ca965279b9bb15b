package compound;

import java.awt.Dimension;
import java.awt.EventQueue;
import javax.swing.JDesktopPane;
import javax.swing.JInternalFrame;
import kit.Journal;
import kit.Ui;

/** Two internal frames with the same button, one on top of the other. */
public final class InternalFrames {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JDesktopPane desktop = new JDesktopPane();
          desktop.setPreferredSize(new Dimension(500, 300));
          open(desktop, "Inbox");
          open(desktop, "Drafts");
          Ui.show(Ui.frame("Desktop", desktop));
        });
  }

  private static void open(JDesktopPane desktop, String title) {
    JInternalFrame frame = new JInternalFrame(title, true, true, true, true);
    frame.add(Ui.row(Ui.button("Refresh", e -> Journal.note(title + " refreshed"))));
    for (String state : new String[] {"closed", "maximum", "icon"}) {
      frame.addPropertyChangeListener(
          state, e -> Journal.note(title + " " + state + " " + e.getNewValue()));
    }
    frame.setSize(300, 150);
    desktop.add(frame);
    frame.setVisible(true);
  }
}
