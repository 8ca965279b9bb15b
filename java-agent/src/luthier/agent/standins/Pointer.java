package luthier.agent.standins;

import java.awt.Point;
import java.awt.Window;
import java.lang.ref.WeakReference;

/** Where a handler that asks for the pointer finds it: where the last step has pointed. */
public final class Pointer {
  private static final Point PLACE = new Point();
  private static WeakReference<Window> under = new WeakReference<>(null);

  private Pointer() {}

  public static synchronized void moveTo(Point onScreen, Window window) {
    PLACE.setLocation(onScreen);
    under = new WeakReference<>(window);
  }

  /** The JDK calls it, and is given the number of the screen. */
  public static synchronized int locate(Object peer, Point place) {
    place.setLocation(PLACE);
    return 0;
  }

  /** The JDK calls it. */
  public static synchronized boolean isOver(Object peer, Window window) {
    return under.get() == window;
  }
}
