package luthier.agent.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.JRootPane;
import javax.swing.JToolTip;
import javax.swing.MenuSelectionManager;
import javax.swing.RootPaneContainer;
import javax.swing.plaf.basic.ComboPopup;
import luthier.agent.swing.drivers.AwtMenuDriver;

/** Open menus and popups. All of this runs on the event thread. */
public final class Popups {
  /** Swing wraps a popup in at most a panel, a root pane, a layered pane and a content pane. */
  private static final int MOST_WRAPPERS = 5;

  private Popups() {}

  /** Whether a window exists only to carry a menu or tooltip past the edge of another. */
  static boolean isCarrier(Window window) {
    return window.getClass().getName().startsWith("javax.swing.Popup$");
  }

  public static boolean anyOpen() {
    return MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
  }

  /** The showing popups that belong to no menu and no combo box. */
  public static List<JPopupMenu> standalone() {
    List<JPopupMenu> popups = new ArrayList<>();
    for (Window window : Window.getWindows()) {
      if (window.isShowing() && window instanceof RootPaneContainer) {
        RootPaneContainer frame = (RootPaneContainer) window;
        for (Component layer : frame.getLayeredPane().getComponents()) {
          if (layer != frame.getContentPane() || isCarrier(window)) {
            collect(layer, MOST_WRAPPERS, popups);
          }
        }
      }
    }
    return popups;
  }

  private static void collect(Component component, int depth, List<JPopupMenu> popups) {
    if (component instanceof JPopupMenu) {
      JPopupMenu popup = (JPopupMenu) component;
      Component invoker = popup.getInvoker();
      boolean ofMenu = invoker instanceof JMenu && invoker.isShowing();
      if (popup.isShowing() && !ofMenu && !(popup instanceof ComboPopup)) {
        popups.add(popup);
      }
    } else if (component instanceof Container && depth > 0) {
      for (Component child : ((Container) component).getComponents()) {
        collect(child, depth - 1, popups);
      }
    }
  }

  /** Whether a component is a menu or a tooltip, or is only there to carry one. */
  public static boolean isTransient(Component component) {
    Component inner = component;
    for (int depth = 0; depth <= MOST_WRAPPERS; depth++) {
      if (inner instanceof JPopupMenu || inner instanceof JToolTip) {
        return true;
      } else if (inner instanceof JRootPane) {
        inner = ((JRootPane) inner).getContentPane();
      } else if (inner instanceof Container && ((Container) inner).getComponentCount() == 1) {
        inner = ((Container) inner).getComponent(0);
      }
    }
    return false;
  }

  /** The next component outwards. A menu belongs to what opened it, wherever it is shown. */
  public static Component outer(Component component) {
    return component instanceof JPopupMenu
        ? ((JPopupMenu) component).getInvoker()
        : component.getParent();
  }

  /** A combo box keeps its open list, with which the box itself may go. */
  public static void dismissUnlessOf(Object widget) {
    if (!(widget instanceof JComboBox && ((JComboBox<?>) widget).isPopupVisible())) {
      dismiss();
    }
  }

  /** Closes every menu, as a click outside them does. */
  public static void dismiss() {
    MenuSelectionManager.defaultManager().clearSelectedPath();
    for (JPopupMenu popup : standalone()) {
      popup.setVisible(false);
    }
    AwtMenuDriver.close();
  }
}
