package luthier.agent;

import java.awt.Component;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.ButtonGroup;
import javax.swing.DefaultButtonModel;
import javax.swing.JCheckBox;
import javax.swing.JRadioButton;
import javax.swing.JToggleButton;

/** Push buttons, toggles, check boxes and radio buttons. */
final class ButtonDriver implements Driver {
  @Override
  public boolean describe(Component component, Node parent, Snapshot snapshot) {
    if (!(component instanceof AbstractButton)) {
      return false;
    }
    String role = "button";
    if (component instanceof JCheckBox) {
      role = "check box";
    } else if (component instanceof JRadioButton) {
      role = "radio button";
    } else if (component instanceof JToggleButton) {
      role = "toggle button";
    }
    AbstractButton button = (AbstractButton) component;
    Node node = addButton(button, role, parent, snapshot, this);
    if (button.getComponentPopupMenu() != null) {
      node.offer(Mouse.RIGHT_CLICK);
    }
    return true;
  }

  /** Adds what buttons and menu items have in common. */
  static Node addButton(
      AbstractButton button, String role, Node parent, Snapshot snapshot, Driver driver) {
    Node node = snapshot.add(parent, role, button, driver).caption(button.getText());
    node.offer(Mouse.CLICK).put("icon", Texts.iconName(button.getIcon()));
    Object actionName =
        button.getAction() == null ? null : button.getAction().getValue(Action.NAME);
    node.put("action_name", actionName == null ? "" : Texts.plain(actionName.toString()));
    node.put("command", Texts.plain(button.getModel().getActionCommand()));
    if (button.getModel() instanceof DefaultButtonModel) {
      ButtonGroup group = ((DefaultButtonModel) button.getModel()).getGroup();
      node.put("set", group == null ? null : Snapshot.identity(group));
    }
    node.put("selected", button.isSelected());
    return node;
  }
}
