package menus;

import java.awt.EventQueue;
import javax.swing.JMenu;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import kit.Ui;

/** Builds a menu's items anew each time that it opens. */
public final class LazyMenu implements MenuListener {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JMenu recent = new JMenu("Recent");
          recent.addMenuListener(new LazyMenu());
          Ui.show(Ui.frame("Lazy menu"), recent);
        });
  }

  @Override
  public void menuSelected(MenuEvent e) {
    JMenu menu = (JMenu) e.getSource();
    menu.removeAll();
    menu.add(Ui.item("Letter"));
    menu.add(Ui.menu("Older", Ui.item("Diary")));
  }

  @Override
  public void menuDeselected(MenuEvent e) {}

  @Override
  public void menuCanceled(MenuEvent e) {}
}
