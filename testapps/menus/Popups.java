package menus;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import kit.Journal;
import kit.Ui;

/** Popups that wait for the popup trigger, cascade, have no invoker, or overflow their window. */
public final class Popups extends MouseAdapter {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JLabel picture = new JLabel("Picture");
          picture.addMouseListener(new Popups());
          Ui.show(
              Ui.frame(
                  "Popups",
                  picture,
                  Ui.button("Show orphan", e -> showOrphan()),
                  Ui.button("Show tall", Popups::showTall)));
        });
  }

  @Override
  public void mouseReleased(MouseEvent e) {
    if (e.isPopupTrigger()) {
      mousePressed(e);
    }
  }

  @Override
  public void mousePressed(MouseEvent e) {
    if (e.isPopupTrigger()) {
      JPopupMenu popup = new JPopupMenu();
      popup.add(Ui.item("Crop"));
      popup.add(Ui.menu("Rotate", Ui.item("Left")));
      popup.show(e.getComponent(), e.getX(), e.getY());
    }
  }

  private static void showOrphan() {
    JPopupMenu popup = new JPopupMenu();
    popup.add(
        Ui.item(
            "Adopt",
            e -> {
              Journal.note("Adopt");
              popup.setVisible(false);
            }));
    popup.setLocation(200, 200);
    popup.setVisible(true);
  }

  private static void showTall(ActionEvent e) {
    JPopupMenu popup = new JPopupMenu();
    popup.add(Ui.item("Top"));
    popup.add(Box.createVerticalStrut(300));
    popup.add(Ui.item("Bottom"));
    popup.show((Component) e.getSource(), 0, 0);
  }
}
