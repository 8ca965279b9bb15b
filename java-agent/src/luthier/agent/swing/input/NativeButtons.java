package luthier.agent.swing.input;

import java.awt.AWTEvent;
import java.awt.Button;
import java.awt.Checkbox;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.ItemEvent;
import luthier.agent.platform.Platform;

/** AWT's buttons and check boxes, where they are the system's and so ignore a posted click. */
final class NativeButtons {
  private NativeButtons() {}

  /** Does what the toolkit would after a click, behind the events that are posted already. */
  static void followAClickOn(Component widget) {
    if (!Platform.current().hasNativeButtons()) {
      return;
    }
    if (widget instanceof Button) {
      EventQueue.invokeLater(() -> press((Button) widget));
    } else if (widget instanceof Checkbox) {
      EventQueue.invokeLater(() -> turnOver((Checkbox) widget));
    }
  }

  private static void press(Button button) {
    long now = System.currentTimeMillis();
    post(new ActionEvent(button, ActionEvent.ACTION_PERFORMED, button.getActionCommand(), now, 0));
  }

  private static void turnOver(Checkbox box) {
    if (box.getState() && box.getCheckboxGroup() != null) {
      return;
    }
    box.setState(!box.getState());
    int change = box.getState() ? ItemEvent.SELECTED : ItemEvent.DESELECTED;
    post(new ItemEvent(box, ItemEvent.ITEM_STATE_CHANGED, box.getLabel(), change));
  }

  private static void post(AWTEvent event) {
    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
  }
}
