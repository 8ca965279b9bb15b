package luthier.agent.swing.input;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.snapshot.Node;

/**
 * Drags from one widget to another. The display takes part in drag and drop, so this is the one
 * gesture whose events come from the display.
 */
public final class DragAndDrop {
  private static final int STEPS = 8;

  private DragAndDrop() {}

  /** Picks up the selected row, if there is one. */
  public static void perform(Node from, Node to) {
    Point start = onScreen(from, () -> from.driver.grip(from));
    Point end = onScreen(to, () -> to.driver.area(to, null));
    DisplayPointer.release();
    Robot robot;
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new Refusal("this display cannot move its pointer: " + e.getMessage());
    }
    robot.mouseMove(start.x, start.y);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    for (int step = 1; step <= STEPS; step++) {
      awaitDelivery(robot);
      Point at = Mouse.between(start, end, step, STEPS);
      robot.mouseMove(at.x, at.y);
    }
    awaitDelivery(robot);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    awaitDelivery(robot);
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

  private static Point onScreen(Node node, Supplier<Rectangle> area) {
    if (!(node.widget instanceof Component)) {
      throw new Refusal("a native menu cannot take part in a drag");
    }
    Component component = (Component) node.widget;
    Point at = Mouse.aim(component, area);
    EventThread.run(() -> SwingUtilities.convertPointToScreen(at, component));
    return at;
  }
}
