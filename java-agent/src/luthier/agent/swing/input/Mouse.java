package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.dnd.DragGestureRecognizer;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import luthier.agent.protocol.Action;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.Popups;

/** Mouse gestures, as the events that the toolkit would post for a person's. */
public final class Mouse {

  private static final int DRAG_STEPS = 4;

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

  /** A double click or a right click if the gesture says so, else a plain one. */
  public static void click(Component component, Action gesture, Supplier<Rectangle> area) {
    Point at = aim(component, area);
    int button = gesture == Action.RIGHT_CLICK ? MouseEvent.BUTTON3 : MouseEvent.BUTTON1;
    DisplayPointer.moveTo(component, at);
    hover(component, at);
    for (int count = 1; count <= (gesture == Action.DOUBLE_CLICK ? 2 : 1); count++) {
      pressAndRelease(component, at, button, count);
    }
    // Leaving cancels the tooltip. A menu that is left would lose its selection.
    if (!EventThread.call(Popups::anyOpen)) {
      post(component, MouseEvent.MOUSE_EXITED, at, MouseEvent.NOBUTTON, 0);
    }
  }

  public static void hover(Component component, Point at) {
    post(component, MouseEvent.MOUSE_ENTERED, at, MouseEvent.NOBUTTON, 0);
    post(component, MouseEvent.MOUSE_MOVED, at, MouseEvent.NOBUTTON, 0);
  }

  public static void pressAndRelease(Component component, Point at, int button, int count) {
    post(component, MouseEvent.MOUSE_PRESSED, at, button, count);
    // The press moves the focus, and a field that commits on losing it must do so first.
    EventThread.flush();
    EventThread.flush();
    post(component, MouseEvent.MOUSE_RELEASED, at, button, count);
    post(component, MouseEvent.MOUSE_CLICKED, at, button, count);
    EventThread.flush();
  }

  /** A click that lets the event thread do nothing else between its parts. */
  public static void tap(Component component) {
    Point at = new Point(component.getWidth() / 2, component.getHeight() / 2);
    post(component, MouseEvent.MOUSE_PRESSED, at, MouseEvent.BUTTON1, 1);
    post(component, MouseEvent.MOUSE_RELEASED, at, MouseEvent.BUTTON1, 1);
    post(component, MouseEvent.MOUSE_CLICKED, at, MouseEvent.BUTTON1, 1);
  }

  public static void drag(Component component, Point from, Point to) {
    boolean mayStartDragAndDrop = EventThread.call(() -> recognisesDrags(component));
    if (mayStartDragAndDrop) {
      DisplayPointer.release();
    } else {
      DisplayPointer.moveTo(component, from);
    }
    hover(component, from);
    post(component, MouseEvent.MOUSE_PRESSED, from, MouseEvent.BUTTON1, 1);
    for (int step = 1; step <= DRAG_STEPS; step++) {
      EventThread.flush();
      Point at = between(from, to, step, DRAG_STEPS);
      if (!mayStartDragAndDrop) {
        DisplayPointer.moveTo(component, at);
      }
      post(component, MouseEvent.MOUSE_DRAGGED, at, MouseEvent.BUTTON1, 0);
    }
    post(component, MouseEvent.MOUSE_RELEASED, to, MouseEvent.BUTTON1, 1);
    post(component, MouseEvent.MOUSE_EXITED, to, MouseEvent.NOBUTTON, 0);
  }

  private static boolean recognisesDrags(Component component) {
    return Arrays.stream(component.getMouseListeners())
        .anyMatch(listener -> listener instanceof DragGestureRecognizer);
  }

  static Point between(Point from, Point to, int step, int steps) {
    return new Point(
        from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps);
  }

  @SuppressWarnings("deprecation")
  private static void post(Component component, int id, Point at, int button, int count) {
    boolean held = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED;
    IntFunction<MouseEvent> withModifiers =
        modifiers ->
            new MouseEvent(
                component,
                id,
                System.currentTimeMillis(),
                modifiers,
                at.x,
                at.y,
                count,
                id == MouseEvent.MOUSE_PRESSED && button == MouseEvent.BUTTON3,
                id == MouseEvent.MOUSE_DRAGGED ? MouseEvent.NOBUTTON : button);
    MouseEvent event = withModifiers.apply(held ? InputEvent.getMaskForButton(button) : 0);
    // AWT builds a lightweight component's event from both sets of its window's modifiers. Only so
    // does a right click answer to isMetaDown, by which old apps know it.
    if (component.isLightweight()) {
      event = withModifiers.apply(event.getModifiersEx() | event.getModifiers());
    }
    // Post, never call: a handler that opens a modal dialog does not return until it closes.
    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
  }
}
