package luthier.agent.swing.drivers;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import luthier.agent.jvm.AppCode;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Role;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.WidgetTexts;
import luthier.agent.swing.input.ClickPoints;
import luthier.agent.swing.input.Focus;
import luthier.agent.swing.input.HeededGestures;
import luthier.agent.swing.input.Keyboard;
import luthier.agent.swing.input.Mouse;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.text.Texts;

/**
 * Labels, and components of the app's own that listen to the mouse. A value is a position such as
 * {@code 25%,50%}, or for a drag two of them: {@code 10%,10% to 60%,40%}.
 */
public final class CustomDriver implements Driver {
  private static final int LARGEST_ICON = 48;

  static boolean mayShowPopup(Component component) {
    boolean hasMenu =
        component instanceof JComponent && ((JComponent) component).getComponentPopupMenu() != null;
    return hasMenu || HeededGestures.heeds(component, Action.RIGHT_CLICK);
  }

  @Override
  public boolean describe(Component component, Node parent, Snapshot snapshot) {
    JLabel label = component instanceof JLabel ? (JLabel) component : null;
    List<Action> actions = actions(component);
    if (actions.isEmpty()) {
      if (label != null) {
        snapshot.add(parent, Role.LABEL, label, null).caption(label.getText());
      }
      return label != null;
    }
    Node node = snapshot.add(parent, label == null ? Role.CUSTOM : Role.LINK, component, this);
    if (label != null) {
      node.caption(label.getText()).put(NodeField.ICON, WidgetTexts.iconName(label.getIcon()));
      node.put(NodeField.WAS_HIDDEN, Snapshot.wasHidden(label));
    }
    node.put(
        NodeField.CONTENT_CLASS, AppCode.owns(component) ? component.getClass().getName() : "");
    if (label == null && component instanceof JComponent && isIcon(component)) {
      node.put(NodeField.TOOLTIP, Texts.plain(tooltipInTheMiddle((JComponent) component)));
    }
    actions.forEach(node::offer);
    snapshot.visitChildren(component, parent);
    return true;
  }

  private static boolean isIcon(Component component) {
    return Math.max(component.getWidth(), component.getHeight()) <= LARGEST_ICON;
  }

  /** A hand-made button often makes up its tooltip only when the pointer rests on it. */
  private static String tooltipInTheMiddle(JComponent icon) {
    int x = icon.getWidth() / 2;
    int y = icon.getHeight() / 2;
    try {
      return icon.getToolTipText(
          new MouseEvent(icon, MouseEvent.MOUSE_MOVED, 0, 0, x, y, 0, false));
    } catch (RuntimeException notReadyToBeAsked) {
      return null;
    }
  }

  private static List<Action> actions(Component component) {
    List<Action> actions = new ArrayList<>();
    for (Action gesture : new Action[] {Action.CLICK, Action.DOUBLE_CLICK, Action.DRAG}) {
      if (HeededGestures.heeds(component, gesture) && !isBackdrop(component)) {
        actions.add(gesture);
      }
    }
    if (!actions.isEmpty() && typist(component) != null) {
      actions.add(Action.TYPE);
    }
    if (mayShowPopup(component)) {
      actions.add(Action.RIGHT_CLICK);
    }
    return actions;
  }

  /** Whether a click in the middle of a panel would go to a widget on it. */
  private static boolean isBackdrop(Component panel) {
    Component hit =
        SwingUtilities.getDeepestComponentAt(panel, panel.getWidth() / 2, panel.getHeight() / 2);
    for (; hit != null && hit != panel; hit = hit.getParent()) {
      if (hit.getMouseListeners().length > 0) {
        return true;
      }
    }
    return false;
  }

  /** An editor that paints its text itself often has the keys on a panel around the canvas. */
  private static Component typist(Component component) {
    if (component.isFocusable() && AppCode.ownsAny(component.getKeyListeners())) {
      return component;
    }
    for (Component around : new Component[] {component, component.getParent()}) {
      if (around != null && around.isFocusable() && around.getInputMethodRequests() != null) {
        return around;
      }
    }
    return null;
  }

  @Override
  public Rectangle area(Node node, String value) {
    Component component = (Component) node.widget;
    if (value == null) {
      return Mouse.whole(component);
    }
    Point at = Positions.parse(value, component.getSize());
    return new Rectangle(at.x, at.y, 1, 1);
  }

  @Override
  public void perform(Node node, Action action, String value) {
    Component component = (Component) node.widget;
    if (action == Action.DRAG) {
      String[] ends = value == null ? null : value.split(" to ", 2);
      Point from = Mouse.aim(component, () -> area(node, ends == null ? null : ends[0]));
      Point to =
          ends == null
              ? new Point(from.x + 20, from.y + 20)
              : EventThread.call(() -> ClickPoints.middle(area(node, ends[ends.length - 1])));
      Mouse.drag(component, from, to);
    } else if (action == Action.TYPE) {
      Component typist = EventThread.call(() -> typist(component));
      Mouse.aim(component);
      Focus.require(typist);
      Keyboard.type(typist, value == null ? TextDriver.sample("") : value);
    } else {
      Driver.super.perform(node, action, value);
    }
  }

  @Override
  public String valueAt(Node node, Point point) {
    Component component = (Component) node.widget;
    return Positions.of(point, component.getSize());
  }
}
