package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.IntFunction;
import luthier.agent.platform.Platform;

/** Posts single mouse events, as the toolkit would for a person's. */
final class MouseEvents {
  private static final int LINES_OF_A_NOTCH = 3;

  private final Component component;
  private final Held held;

  MouseEvents(Component component, Held held) {
    this.component = component;
    this.held = held;
  }

  void enter(Point at) {
    post(MouseEvent.MOUSE_ENTERED, at, MouseEvent.NOBUTTON, 0);
    post(MouseEvent.MOUSE_MOVED, at, MouseEvent.NOBUTTON, 0);
  }

  void exit(Point at) {
    post(MouseEvent.MOUSE_EXITED, at, MouseEvent.NOBUTTON, 0);
  }

  void press(Point at, int count) {
    post(MouseEvent.MOUSE_PRESSED, at, held.button, count);
  }

  void drag(Point at) {
    post(MouseEvent.MOUSE_DRAGGED, at, held.button, 0);
  }

  void release(Point at, int count) {
    post(MouseEvent.MOUSE_RELEASED, at, held.button, count);
  }

  void clicked(Point at, int count) {
    post(MouseEvent.MOUSE_CLICKED, at, held.button, count);
  }

  /** One notch, down if {@code direction} is 1 and up if it is -1. */
  void turnWheel(Point at, int direction) {
    post(
        new MouseWheelEvent(
            component,
            MouseEvent.MOUSE_WHEEL,
            System.currentTimeMillis(),
            held.modifiers(),
            at.x,
            at.y,
            0,
            false,
            MouseWheelEvent.WHEEL_UNIT_SCROLL,
            LINES_OF_A_NOTCH,
            direction));
  }

  @SuppressWarnings("deprecation")
  private void post(int id, Point at, int button, int count) {
    boolean isDown = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED;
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
                id == Platform.current().popupTrigger() && button == MouseEvent.BUTTON3,
                id == MouseEvent.MOUSE_DRAGGED ? MouseEvent.NOBUTTON : button);
    int buttonMask = isDown ? InputEvent.getMaskForButton(button) : 0;
    MouseEvent event = withModifiers.apply(held.modifiers() | buttonMask);
    // AWT builds a lightweight component's event from both sets of its window's modifiers. Only so
    // does a right click answer to isMetaDown, by which old apps know it.
    if (component.isLightweight()) {
      event = withModifiers.apply(event.getModifiersEx() | event.getModifiers());
    }
    post(event);
  }

  private static void post(MouseEvent event) {
    // Post, never call: a handler that opens a modal dialog does not return until it closes.
    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
  }
}
