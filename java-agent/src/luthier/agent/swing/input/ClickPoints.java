package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.ScrollPane;
import java.awt.Window;
import javax.swing.JInternalFrame;
import javax.swing.JRootPane;
import javax.swing.JSplitPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import luthier.agent.faults.UncaughtExceptions;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.WidgetTexts;

/** Where a person could point at a widget. All of this runs on the event thread. */
public final class ClickPoints {
  /** Along each side of a widget whose middle is covered, so many points are tried. */
  private static final int MOST_TRIES = 48;

  private ClickPoints() {}

  /** Brings an area of a component into view and returns a free point of it, or refuses. */
  static Point point(Component component, Rectangle area) {
    if (area == null || area.isEmpty()) {
      throw new Refusal("it has no size, so nobody could use it");
    }
    Rectangle shown = scrollTo(component, area, null);
    if (!shown.isEmpty()) {
      return freePoint(component, shown);
    } else if (showsWithMoreRoom(component, area)) {
      return middle(area);
    }
    throw new Refusal(
        "out of view: it is clipped or off screen, and neither scrolling nor a larger window"
            + " shows it");
  }

  public static Point middle(Rectangle area) {
    return new Point((int) area.getCenterX(), (int) area.getCenterY());
  }

  /** Returns what then shows of the area within {@code outermost}, or else within its window. */
  private static Rectangle scrollTo(Component component, Rectangle area, Component outermost) {
    Rectangle shown = area.intersection(Mouse.whole(component));
    for (Component inner = component;
        inner != outermost && !isMovable(inner) && !shown.isEmpty();
        inner = inner.getParent()) {
      Container outer = inner.getParent();
      Rectangle within = SwingUtilities.convertRectangle(component, shown, outer);
      if (outer instanceof JViewport && !within.intersects(Mouse.whole(outer))) {
        UncaughtExceptions.blamingTheApp(() -> ((JViewport) outer).scrollRectToVisible(within));
      }
      Rectangle room = SwingUtilities.convertRectangle(outer, Mouse.whole(outer), component);
      shown = shown.intersection(room);
    }
    return shown;
  }

  /** Whether a person can move it into view, whatever is around it. */
  private static boolean isMovable(Component component) {
    return component instanceof Window
        || component instanceof JInternalFrame
        || component instanceof JInternalFrame.JDesktopIcon
        || component.getParent() instanceof ScrollPane
        || component.getParent() == null;
  }

  /**
   * Whether it would show if a person enlarged its window or moved a divider. The layout is put
   * back, so that later steps find the GUI as the app made it.
   */
  private static boolean showsWithMoreRoom(Component component, Rectangle area) {
    for (Component pane = component; pane != null; pane = pane.getParent()) {
      if (canBeEnlarged(pane)) {
        Dimension size = pane.getSize();
        Dimension screen = pane.getToolkit().getScreenSize();
        resize(pane, Math.max(size.width, screen.width), Math.max(size.height, screen.height));
        boolean shows = !scrollTo(component, area, pane).isEmpty();
        resize(pane, size.width, size.height);
        if (shows) {
          return true;
        }
      }
    }
    return false;
  }

  private static void resize(Component pane, int width, int height) {
    UncaughtExceptions.blamingTheApp(
        () -> {
          pane.setSize(width, height);
          pane.validate();
        });
  }

  private static boolean canBeEnlarged(Component pane) {
    Container holder = pane.getParent();
    if (holder instanceof JSplitPane) {
      return holder.isEnabled() && ((JSplitPane) holder).getDividerSize() > 0;
    } else if (holder instanceof JInternalFrame && pane instanceof JRootPane) {
      JInternalFrame frame = (JInternalFrame) holder;
      return frame.isResizable() || frame.isMaximizable();
    } else if (holder instanceof Frame) {
      return ((Frame) holder).isResizable();
    }
    return holder instanceof Dialog && ((Dialog) holder).isResizable();
  }

  /** The point nearest to the middle that nothing covers. */
  private static Point freePoint(Component component, Rectangle shown) {
    Point middle = middle(shown);
    CoveringWidgets.raiseInternalFrames(component, middle);
    Component cover = CoveringWidgets.at(component, middle);
    if (cover == null) {
      return middle;
    }
    Point best = null;
    for (int column = 0; column <= MOST_TRIES; column++) {
      for (int row = 0; row <= MOST_TRIES; row++) {
        int x = shown.x + (shown.width - 1) * column / MOST_TRIES;
        int y = shown.y + (shown.height - 1) * row / MOST_TRIES;
        Point tried = new Point(x, y);
        boolean isNearer = best == null || tried.distanceSq(middle) < best.distanceSq(middle);
        if (isNearer && CoveringWidgets.at(component, tried) == null) {
          best = tried;
        }
      }
    }
    if (best == null) {
      throw new Refusal("covered by " + WidgetTexts.describe(cover));
    }
    return best;
  }
}
