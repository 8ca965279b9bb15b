package luthier.agent.swing.record;

import java.awt.Component;
import java.awt.MouseInfo;
import java.awt.Point;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import luthier.agent.protocol.Contents;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Role;
import luthier.agent.swing.drivers.TableCells;
import luthier.agent.swing.read.Displays;
import luthier.agent.swing.read.Hits;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.swing.tray.TrayTexts;

/**
 * Tells the host which widget a person points at. The host chooses what to expect of it, and offers
 * the next kind when it is asked again for the same place.
 */
final class RecordedExpectations {
  private static Point lastPointer;

  private RecordedExpectations() {}

  static void addUnderPointer(Recorder recorder) {
    Snapshot snapshot = Displays.addTo(recorder.look().with(Contents.FIRST_ROWS));
    Point pointer = MouseInfo.getPointerInfo().getLocation();
    Node under = null;
    for (Node node : snapshot.nodes()) {
      if (isReadable(node) && holds(node, pointer) && !liesBehind(node, under)) {
        under = node;
      }
    }
    String part = under == null ? null : partAt(under, pointer);
    Node inTray = TrayTexts.at(pointer, snapshot);
    if (inTray != null) {
      under = inTray;
      part = null;
    }
    recorder.sendExpectation(under, part, pointer.equals(lastPointer));
    lastPointer = pointer;
  }

  /** A control in a row is expected through its row. */
  private static boolean isReadable(Node node) {
    boolean onlyShows = node.role == Role.LABEL || node.role == Role.DISPLAY;
    return (node.driver != null || onlyShows)
        && node.role != Role.SHORTCUT
        && node.role != Role.ROW_CONTROL
        && node.widget instanceof Component;
  }

  /** Displays come last in a snapshot, even those that are around a widget or behind its window. */
  private static boolean liesBehind(Node node, Node found) {
    if (node.role != Role.DISPLAY || found == null) {
      return false;
    }
    return node.window != found.window
        || SwingUtilities.isDescendingFrom((Component) found.widget, (Component) node.widget)
        || found.inMenu;
  }

  /** The cell, row or column under the pointer, or null. A table's node gets that cell's text. */
  private static String partAt(Node node, Point pointer) {
    String part = Hits.partAt(node, Hits.within((Component) node.widget, pointer));
    if (part != null && node.role == Role.TABLE) {
      node.put(NodeField.TEXT, TableCells.read((JTable) node.widget, part));
    }
    return part;
  }

  private static boolean holds(Node node, Point pointer) {
    Component component = (Component) node.widget;
    if (!component.isShowing()) {
      return false;
    }
    Point at = Hits.within(component, pointer);
    if (node.driver != null && node.driver.isPart(node)) {
      return node.driver.isAt(node, at);
    }
    return component instanceof JComponent
        ? ((JComponent) component).getVisibleRect().contains(at)
        : component.contains(at);
  }
}
