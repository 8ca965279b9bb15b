package tray;

import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.SystemTray;
import java.awt.TrayIcon;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import javax.swing.JDialog;
import javax.swing.JPopupMenu;
import kit.Journal;
import kit.Ui;

/**
 * Has no window but two tray icons, each with a Swing menu: one menu is its own invoker, and the
 * other is anchored in a blank dialog.
 */
public final class SwingMenu {
  public static void main(String[] args) {
    EventQueue.invokeLater(SwingMenu::show);
  }

  private static void show() {
    JPopupMenu player = new JPopupMenu();
    player.add(Ui.item("Pause"));
    player.setInvoker(player);
    addIcon(player, () -> {});

    JDialog anchor = new JDialog();
    anchor.setUndecorated(true);
    anchor.setSize(1, 1);
    JPopupMenu volume = new JPopupMenu();
    volume.add(Ui.item("Mute"));
    volume.setInvoker(anchor);
    addIcon(volume, () -> anchor.setVisible(true));
  }

  private static void addIcon(JPopupMenu menu, Runnable prepare) {
    TrayIcon icon = new TrayIcon(new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB));
    icon.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent e) {
            if (e.isPopupTrigger()) {
              mousePressed(e);
            }
          }

          @Override
          public void mousePressed(MouseEvent e) {
            if (e.isPopupTrigger()) {
              prepare.run();
              menu.setLocation(e.getX() - 80, e.getY() - 40);
              menu.setVisible(true);
            } else if (e.getClickCount() == 2) {
              Journal.note("next song");
            }
          }
        });
    try {
      SystemTray.getSystemTray().add(icon);
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
  }
}
