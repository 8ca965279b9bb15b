package luthier.agent.swing.record;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.MouseEvent;
import javax.swing.JInternalFrame;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.JTableHeader;
import luthier.agent.protocol.Action;
import luthier.agent.swing.drivers.MenuDriver;
import luthier.agent.swing.drivers.TableCells;
import luthier.agent.swing.drivers.UserDrivers;
import luthier.agent.swing.drivers.WindowDriver;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** Makes steps of the mouse's presses. Buttons, menus and values report for themselves. */
final class RecordedMouse {
  private static final int SHORTEST_DRAG = 5;

  private final Recorder recorder;
  private Point pressedAt;

  RecordedMouse(Recorder recorder) {
    this.recorder = recorder;
  }

  void see(MouseEvent event) {
    Node node = recorder.nodeOf(event.getComponent());
    if (node == null || node.inMenu || node.driver instanceof WindowDriver) {
      recorder.watch(null);
      return;
    }
    Point at =
        SwingUtilities.convertPoint(
            event.getComponent(), event.getPoint(), (Component) node.widget);
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      pressedAt = at;
      press(node, at, event);
    } else if (node.offers(Action.DRAG)
        && pressedAt != null
        && at.distance(pressedAt) >= SHORTEST_DRAG) {
      String way = node.driver.valueAt(node, pressedAt) + " to " + node.driver.valueAt(node, at);
      recorder.send(node, Action.DRAG, way, recorder.inputs.lastWas(node, Action.CLICK));
    }
  }

  private void press(Node node, Point at, MouseEvent event) {
    String value = node.driver.valueAt(node, at);
    boolean isDirect = event.getComponent() == node.widget;
    if (event.getComponent() instanceof JTableHeader) {
      JTable table = (JTable) node.widget;
      int column = table.columnAtPoint(at);
      if (column >= 0 && node.offers(Action.SORT)) {
        recorder.send(node, Action.SORT, TableCells.columns(table).name(column), false);
      } else {
        recorder.endStepInProgress();
      }
    } else if (node.driver instanceof UserDrivers) {
      recorder.send(partAt(node, at), Action.CLICK, null, false);
    } else if (SwingUtilities.isRightMouseButton(event) && !(node.driver instanceof MenuDriver)) {
      recorder.send(node, Action.RIGHT_CLICK, value, false);
    } else if (node.widget instanceof JInternalFrame.JDesktopIcon) {
      if (event.getClickCount() == 2) {
        recorder.send(node, Action.CLICK, null, false);
      } else {
        recorder.endStepInProgress();
      }
    } else if (value != null && isDirect) {
      Action single = node.offers(Action.SELECT) ? Action.SELECT : Action.CLICK;
      boolean twice = event.getClickCount() == 2 && recorder.inputs.lastWas(node, single);
      recorder.send(node, twice ? Action.DOUBLE_CLICK : single, value, twice);
    } else {
      recorder.watch(node);
    }
  }

  /** The part that a user's driver names at a point of its widget, or null. */
  private Node partAt(Node node, Point at) {
    Snapshot before = recorder.before();
    return before.find(
        n -> n.widget == node.widget && n.driver != null && n.driver.area(n, null).contains(at));
  }
}
