package luthier.agent.swing.read;

import java.awt.Component;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JInternalFrame;
import luthier.agent.protocol.Role;
import luthier.agent.swing.input.Mouse;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** Where the nodes of a snapshot show on the screen, for a person who points at a picture. */
public final class ScreenAreas {
  private static final int LAYER_OF_MENUS = 1_000_000;

  private ScreenAreas() {}

  /** On the event thread. For each node its left, top, width, height and layer, or nothing. */
  public static List<List<Integer>> of(Snapshot snapshot) {
    return snapshot.nodes().stream().map(ScreenAreas::entry).collect(Collectors.toList());
  }

  private static List<Integer> entry(Node node) {
    Rectangle area = hasAPlace(node) ? inView(node) : null;
    if (area == null || area.isEmpty()) {
      return Collections.emptyList();
    }
    return Arrays.asList(area.x, area.y, area.width, area.height, layer(node));
  }

  /** A key is nowhere, and a control of rows is in each of them. */
  private static boolean hasAPlace(Node node) {
    return node.widget instanceof Component
        && ((Component) node.widget).isShowing()
        && node.role != Role.SHORTCUT
        && node.role != Role.ROW_CONTROL;
  }

  private static Rectangle inView(Node node) {
    Component widget = (Component) node.widget;
    try {
      Rectangle own = node.driver == null ? Mouse.whole(widget) : node.driver.bounds(node);
      return Areas.inView(widget, own);
    } catch (RuntimeException partHasJustGone) {
      return null;
    }
  }

  /** Within a window, what is in a higher layer covers what is in a lower one. */
  private static int layer(Node node) {
    if (node.inMenu || node.role == Role.POPUP) {
      return LAYER_OF_MENUS;
    }
    for (Component at = (Component) node.widget; at != null; at = at.getParent()) {
      if (at instanceof JInternalFrame) {
        return at.getParent().getComponentCount() - at.getParent().getComponentZOrder(at);
      }
    }
    return 0;
  }
}
