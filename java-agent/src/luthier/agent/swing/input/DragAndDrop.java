package luthier.agent.swing.input;

import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import javax.swing.SwingUtilities;
import luthier.agent.protocol.Refusal;
import luthier.agent.standins.Drag;
import luthier.agent.standins.StandIns;
import luthier.agent.swing.EventThread;

/**
 * Drags from one widget to another. The display takes part in drag and drop, so this is the one
 * gesture whose events come from the display, unless the agent stands in for it.
 */
public final class DragAndDrop {
  private static final int STEPS = 8;

  private DragAndDrop() {}

  public static void perform(Spot from, Spot to, Held held) {
    if (StandIns.carryDrags()) {
      withPostedEvents(from, to, held);
    } else {
      withThePointer(from, to, held);
    }
  }

  private static void withPostedEvents(Spot from, Spot to, Held held) {
    Spot source = EventThread.call(() -> from.inwards().outwards());
    Point end = EventThread.call(to::onScreen);
    SwingUtilities.convertPointFromScreen(end, source.component);
    Drag.take();
    // Held from the start, Ctrl would take the dragged row out of the selection.
    MouseEvents events = new MouseEvents(source.component, held.withoutKeys());
    events.enter(source.at);
    events.press(source.at, 1);
    for (int step = 1; step <= STEPS; step++) {
      events.drag(Mouse.between(source.at, end, step, STEPS));
      EventThread.flush();
      Drag drag = Drag.take();
      if (drag != null) {
        // Posted, as the drop may open a modal dialog.
        EventQueue.invokeLater(() -> drag.dropOn(to.component, to.at, held.modifiers()));
        return;
      }
    }
    events.release(end, 1);
  }

  private static void withThePointer(Spot from, Spot to, Held held) {
    Point start = EventThread.call(from::onScreen);
    Point end = EventThread.call(to::onScreen);
    int button = InputEvent.getMaskForButton(held.button);
    DisplayPointer.release();
    Robot robot;
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new Refusal("this display cannot move its pointer: " + e.getMessage());
    }
    robot.mouseMove(start.x, start.y);
    robot.mousePress(button);
    for (int step = 1; step <= STEPS; step++) {
      awaitDelivery(robot);
      Point at = Mouse.between(start, end, step, STEPS);
      robot.mouseMove(at.x, at.y);
      // Held from the start, Ctrl would take the dragged row out of the selection.
      if (step == 1) {
        held.keys.forEach(robot::keyPress);
      }
    }
    awaitDelivery(robot);
    robot.mouseRelease(button);
    awaitDelivery(robot);
    held.keys.forEach(robot::keyRelease);
    Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    robot.mouseMove(screen.width - 1, screen.height - 1);
  }

  /**
   * Waits until the app has seen the pointer's last move. Java 8's robot waits only for the event
   * queue, so the button could be up before the drag began.
   */
  private static void awaitDelivery(Robot robot) {
    if (System.getProperty("java.specification.version").equals("1.8")) {
      Toolkit toolkit = Toolkit.getDefaultToolkit();
      try {
        toolkit.getClass().getMethod("realSync").invoke(toolkit);
      } catch (ReflectiveOperationException neverIdle) {
        // The event queue is then all that can be waited for.
      }
    }
    robot.waitForIdle();
  }
}
