package luthier.agent;

import java.awt.Component;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import javax.swing.SwingUtilities;

/**
 * The display's own pointer, which a handler may ask for in place of its event's position. The host
 * moves it, and keeps the events of that move from the app.
 */
final class Pointer {
  private static volatile Channel channel;

  private Pointer() {}

  static void movedBy(Channel host) {
    channel = host;
  }

  /** Off the event thread. */
  static void moveTo(Component component, Point at) {
    List<Integer> pixel = Edt.call(() -> component.isShowing() ? onDisplay(component, at) : null);
    if (pixel != null) {
      channel.sendAndWait("pointer", pixel);
    }
  }

  /** Lets the app have the pointer and its events, which drag and drop needs. */
  static void release() {
    channel.sendAndWait("pointer", null);
  }

  private static List<Integer> onDisplay(Component component, Point at) {
    Point point = new Point(at);
    SwingUtilities.convertPointToScreen(point, component);
    AffineTransform scale = component.getGraphicsConfiguration().getDefaultTransform();
    scale.transform(point, point);
    return Arrays.asList(point.x, point.y);
  }
}
