package luthier.agent.swing.drivers;

import java.awt.Component;
import java.util.Arrays;
import java.util.Comparator;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.Role;
import luthier.agent.swing.input.KeyNames;
import luthier.agent.swing.input.Keyboard;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** Keys that the app binds for a whole window. A menu item's accelerator is not listed again. */
public final class ShortcutDriver implements Driver {
  private static final ShortcutDriver INSTANCE = new ShortcutDriver();

  public static void describeKeys(Component component, Node parent, Snapshot snapshot) {
    if (!(component instanceof JComponent) || parent.inMenu) {
      return;
    }
    JComponent owner = (JComponent) component;
    KeyStroke[] strokes = owner.getRegisteredKeyStrokes();
    Arrays.sort(strokes, Comparator.comparing(KeyStroke::toString));
    for (KeyStroke stroke : strokes) {
      if (owner.getConditionForKeyStroke(stroke) == JComponent.WHEN_IN_FOCUSED_WINDOW
          && isTheApps(owner, stroke)) {
        Node node = snapshot.addPart(parent, Role.SHORTCUT, owner, INSTANCE);
        node.caption(KeyNames.of(stroke)).offer(Action.PRESS).part = stroke;
      }
    }
  }

  private static boolean isTheApps(JComponent owner, KeyStroke stroke) {
    Object key = owner.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).get(stroke);
    Object[] own = owner.getActionMap().keys();
    return own != null
        && Arrays.asList(own).contains(key)
        && owner.getActionMap().get(key).isEnabled();
  }

  @Override
  public void perform(Node node, Action action, String value) {
    Keyboard.press(node.window, (KeyStroke) node.part);
  }
}
