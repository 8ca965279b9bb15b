package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Point;
import java.awt.Window;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import javax.swing.SwingUtilities;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Message;
import luthier.agent.standins.Pointer;
import luthier.agent.swing.EventThread;

/**
 * The display's own pointer, which a handler may ask for in place of its event's position. The host
 * moves it, and keeps the events of that move from the app.
 */
public final class DisplayPointer {
  private static volatile Channel channel;

  private DisplayPointer() {}

  public static void movedBy(Channel host) {
    channel = host;
  }

  /** Off the event thread. */
  static void moveTo(Spot spot) {
    List<Integer> pixel =
        EventThread.call(
            () -> {
              RestingPointer.moveTo(spot);
              return spot.component.isShowing() ? onDisplay(spot) : null;
            });
    if (pixel != null) {
      channel.sendAndWait(Message.POINTER, pixel);
    }
  }

  /** Lets the app have the pointer and its events, which drag and drop needs. */
  static void release() {
    channel.sendAndWait(Message.POINTER, null);
  }

  private static List<Integer> onDisplay(Spot spot) {
    Point point = spot.onScreen();
    Component root = SwingUtilities.getRoot(spot.component);
    Pointer.moveTo(point, root instanceof Window ? (Window) root : null);
    AffineTransform scale = spot.component.getGraphicsConfiguration().getDefaultTransform();
    scale.transform(point, point);
    return Arrays.asList(point.x, point.y);
  }
}
