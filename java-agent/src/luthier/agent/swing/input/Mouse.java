package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.dnd.DragGestureRecognizer;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import luthier.agent.protocol.Action;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.Popups;

/** Mouse gestures, as the events that the toolkit would post for a person's. */
public final class Mouse {
  private Mouse() {}

  public static Rectangle whole(Component component) {
    return new Rectangle(component.getSize());
  }

  /** Scrolls an area into view and returns a point of it that a person could click, or refuses. */
  public static Point aim(Component component, Supplier<Rectangle> area) {
    return EventThread.call(() -> ClickPoints.point(component, area.get()));
  }

  /** Refuses unless a person could get at some part of the component. */
  public static Point aim(Component component) {
    return aim(component, () -> whole(component));
  }

  public static void click(Component component) {
    click(component, Action.CLICK, () -> whole(component));
  }

  /** The click that the gesture names, or a plain one if it names none. */
  public static void click(Component component, Action gesture, Supplier<Rectangle> area) {
    click(new Spot(component, aim(component, area)), gesture, Held.NOTHING);
  }

  public static void click(Spot spot, Action gesture, Held more) {
    Held held = Held.of(gesture).and(more);
    MouseEvents events = new MouseEvents(spot.component, held);
    DisplayPointer.moveTo(spot);
    Runnable clicks =
        () -> {
          events.enter(spot.at);
          for (int count = 1; count <= (gesture == Action.DOUBLE_CLICK ? 2 : 1); count++) {
            pressAndRelease(events, spot.at, count);
            if (held.button == MouseEvent.BUTTON1) {
              NativeButtons.followAClickOn(spot.component);
            }
          }
        };
    Layers.click(spot.component, () -> Keyboard.holding(spot.component, held, clicks));
    leave(spot);
  }

  /** Leaving cancels the tooltip. A menu that is left would lose its selection. */
  private static void leave(Spot spot) {
    if (EventThread.call(() -> !Popups.anyOpen() && RestingPointer.on(spot.component) == null)) {
      new MouseEvents(spot.component, Held.NOTHING).exit(spot.at);
    }
  }

  /** Moves the pointer there, where it stays until a step uses something else. */
  public static void rest(Spot spot, Held held) {
    DisplayPointer.moveTo(spot);
    EventThread.run(() -> RestingPointer.restAt(spot));
    Keyboard.holding(
        spot.component, held, () -> new MouseEvents(spot.component, held).enter(spot.at));
  }

  /** Down for a positive number of notches, up for a negative one. */
  public static void turnWheel(Spot spot, int notches, Held held) {
    MouseEvents events = new MouseEvents(spot.component, held);
    DisplayPointer.moveTo(spot);
    Keyboard.holding(
        spot.component,
        held,
        () -> {
          for (int turned = 0; turned < Math.abs(notches); turned++) {
            events.turnWheel(spot.at, Integer.signum(notches));
            EventThread.flush();
          }
        });
  }

  /** A click that leaves the pointer on the menu. Entering a menu of a bar could open it too. */
  public static void open(Spot menu, boolean entersIt) {
    MouseEvents events = new MouseEvents(menu.component, Held.NOTHING);
    DisplayPointer.moveTo(menu);
    if (entersIt) {
      events.enter(menu.at);
    }
    pressAndRelease(events, menu.at, 1);
  }

  private static void pressAndRelease(MouseEvents events, Point at, int count) {
    events.press(at, count);
    // The press moves the focus, and a field that commits on losing it must do so first.
    EventThread.flush();
    EventThread.flush();
    events.release(at, count);
    events.clicked(at, count);
    EventThread.flush();
  }

  /** A click that lets the event thread do nothing else between its parts. */
  public static void tap(Component component) {
    Point at = ClickPoints.middle(whole(component));
    MouseEvents events = new MouseEvents(component, Held.NOTHING);
    events.press(at, 1);
    events.release(at, 1);
    events.clicked(at, 1);
  }

  /**
   * The end is a point of the component where it was at the start, as it may move with the drag.
   */
  public static void drag(Spot from, Point to, Held held, int steps) {
    Component component = from.component;
    boolean mayStartDragAndDrop = EventThread.call(() -> recognisesDrags(component));
    Point start = EventThread.call(from::onScreen);
    Point end = EventThread.call(() -> new Spot(component, to).onScreen());
    if (mayStartDragAndDrop) {
      DisplayPointer.release();
    } else {
      DisplayPointer.moveTo(from);
    }
    MouseEvents events = new MouseEvents(component, held);
    Keyboard.holding(
        component,
        held,
        () -> {
          events.enter(from.at);
          events.press(from.at, 1);
          for (int step = 1; step <= steps; step++) {
            Point at = fromScreen(between(start, end, step, steps), component);
            if (!mayStartDragAndDrop) {
              DisplayPointer.moveTo(new Spot(component, at));
            }
            events.drag(at);
          }
          Point last = fromScreen(end, component);
          events.release(last, 1);
          events.exit(last);
        });
  }

  private static Point fromScreen(Point onScreen, Component component) {
    Point at = new Point(onScreen);
    EventThread.run(() -> SwingUtilities.convertPointFromScreen(at, component));
    return at;
  }

  private static boolean recognisesDrags(Component component) {
    return Arrays.stream(component.getMouseListeners())
        .anyMatch(listener -> listener instanceof DragGestureRecognizer);
  }

  static Point between(Point from, Point to, int step, int steps) {
    return new Point(
        from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps);
  }
}
