package luthier.agent.swing.read;

import java.awt.Component;
import java.awt.Point;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.tree.TreePath;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.Json;
import luthier.agent.protocol.Refusal;
import luthier.agent.protocol.Role;
import luthier.agent.swing.drivers.TableCells;
import luthier.agent.swing.drivers.TreeNodes;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** What lies at a point of a widget. All of this runs on the event thread. */
public final class Hits {
  private Hits() {}

  /** What a click at that point of the screen would be as a step, and the part to expect of. */
  public static Json at(Snapshot snapshot, Node node, Point onScreen) {
    if (!(node.widget instanceof Component) || !((Component) node.widget).isShowing()) {
      throw new Refusal("it has just been hidden");
    }
    Point at = within((Component) node.widget, onScreen);
    Json hit = new Json().put("node", node.index).put("part", partAt(node, at));
    Node control =
        snapshot.find(
            it ->
                it.role == Role.ROW_CONTROL && it.widget == node.widget && it.driver.isAt(it, at));
    if (control != null) {
      return hit.put("node", control.index).put("value", control.driver.valueAt(control, at));
    }
    JTree tree = TreeNodes.treeOf(node.widget);
    TreePath handle = tree == null ? null : TreeNodes.besideWhich(node.widget, at);
    if (handle != null) {
      hit.put("action", tree.isExpanded(handle) ? Action.COLLAPSE : Action.EXPAND);
      return hit.put("value", TreeNodes.nameOf(tree, handle));
    }
    return hit.put("value", node.driver == null ? null : node.driver.valueAt(node, at));
  }

  /** The cell, row or column at a point of the widget, or null. */
  public static String partAt(Node node, Point at) {
    if (node.role == Role.TABLE && node.widget instanceof JTable) {
      JTable table = (JTable) node.widget;
      int row = table.rowAtPoint(at);
      int column = table.columnAtPoint(at);
      return row < 0 || column < 0 ? null : TableCells.name(table, row, column);
    }
    boolean hasParts = node.role == Role.LIST || node.role == Role.TREE || node.role == Role.HEADER;
    return hasParts ? node.driver.valueAt(node, at) : null;
  }

  public static Point within(Component component, Point onScreen) {
    Point at = new Point(onScreen);
    SwingUtilities.convertPointFromScreen(at, component);
    return at;
  }
}
