package luthier.agent.swing.input;

import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Window;
import javax.swing.CellRendererPane;
import javax.swing.JInternalFrame;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import luthier.agent.swing.Popups;

/** What lies over a widget and hides it or takes its clicks. This runs on the event thread. */
final class CoveringWidgets {
  private CoveringWidgets() {}

  /** What covers a point of a component, or null. Its own children do not count. */
  static Component at(Component component, Point point) {
    for (Component inner = component;
        !(inner instanceof Window) && inner.getParent() != null;
        inner = inner.getParent()) {
      Container outer = inner.getParent();
      Point inOuter = SwingUtilities.convertPoint(component, point, outer);
      for (Component sibling : outer.getComponents()) {
        if (sibling == inner) {
          break;
        }
        Component cover = within(sibling, inOuter);
        if (cover != null && !givesWay(sibling)) {
          return cover;
        }
      }
    }
    return null;
  }

  /** A person moves an internal frame aside, and a tooltip or menu goes with the next click. */
  private static boolean givesWay(Component cover) {
    return cover instanceof JInternalFrame
        || cover instanceof JInternalFrame.JDesktopIcon
        || Popups.isTransient(cover);
  }

  /** The part of a component that is in the way at a point of its parent, or null. */
  private static Component within(Component component, Point inParent) {
    Point point = new Point(inParent.x - component.getX(), inParent.y - component.getY());
    boolean shows = component.isVisible() && !(component instanceof CellRendererPane);
    if (!shows || !Mouse.whole(component).contains(point) || !component.contains(point)) {
      return null;
    }
    if (component instanceof Container) {
      for (Component child : ((Container) component).getComponents()) {
        Component cover = within(child, point);
        if (cover != null) {
          return cover;
        }
      }
    }
    boolean isInTheWay = hides(component) || takesClicks(component);
    return isInTheWay && !isGlassOfAWindow(component) ? component : null;
  }

  /** The snapshot judges that one, as it knows whether it was always there. */
  private static boolean isGlassOfAWindow(Component component) {
    Container root = component.getParent();
    return root instanceof JRootPane
        && root.getParent() instanceof Window
        && ((JRootPane) root).getGlassPane() == component;
  }

  private static boolean hides(Component component) {
    Color background = component.getBackground();
    return component.isOpaque() && background != null && background.getAlpha() == 255;
  }

  private static boolean takesClicks(Component component) {
    boolean listens =
        component.getMouseListeners().length > 0 || component.getMouseMotionListeners().length > 0;
    return listens && !HeededGestures.passesClicksOn(component);
  }

  /** Brings the internal frames around a component to the front, if another lies over the point. */
  static void raiseInternalFrames(Component component, Point point) {
    for (Component inner = component; inner.getParent() != null; inner = inner.getParent()) {
      if (inner instanceof JInternalFrame) {
        Container desktop = inner.getParent();
        Point onDesktop = SwingUtilities.convertPoint(component, point, desktop);
        if (desktop.getComponentAt(onDesktop) != inner) {
          ((JInternalFrame) inner).moveToFront();
        }
      }
    }
  }
}
