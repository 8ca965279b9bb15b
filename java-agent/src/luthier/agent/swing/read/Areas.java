package luthier.agent.swing.read;

import java.awt.Component;
import java.awt.Container;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.util.List;
import javax.swing.JViewport;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import luthier.agent.protocol.Refusal;

/** Where on the screen the picture of a widget is to be taken. */
final class Areas {
  /** How far a caret may reach to each side of its position. */
  private static final int CARET_REACH = 3;

  private Areas() {}

  /** A widget that scrolls is taken with its scroll pane, and a window without its frame. */
  static List<List<String>> of(Component widget) {
    Container parent = widget.getParent();
    Component box = parent instanceof JViewport ? parent.getParent() : widget;
    Rectangle area = new Rectangle(box.getSize());
    if (box instanceof Window) {
      Insets frame = ((Window) box).getInsets();
      area.setLocation(frame.left, frame.top);
      area.width -= frame.left + frame.right;
      area.height -= frame.top + frame.bottom;
    }
    return of(box, area);
  }

  /** The part of an area that is in view, and then that of the blinking caret, if there is one. */
  static List<List<String>> of(Component widget, Rectangle area) {
    Rectangle shown = area == null || !widget.isShowing() ? null : inView(widget, area);
    if (shown == null || shown.isEmpty()) {
      throw new Refusal("it is out of view");
    }
    RepaintManager.currentManager(widget).paintDirtyRegions();
    Toolkit.getDefaultToolkit().sync();
    Rectangle[] both = {shown, caret()};
    return Replies.of(both.length, at -> both[at] == null ? null : entry(both[at]));
  }

  private static List<String> entry(Rectangle area) {
    return Replies.entry(area.x, area.y, area.width, area.height);
  }

  static Rectangle inView(Component widget, Rectangle area) {
    Rectangle shown = onScreen(widget, area);
    for (Component at = widget; !(at instanceof Window); at = at.getParent()) {
      Container around = at.getParent();
      shown = shown.intersection(onScreen(around, new Rectangle(around.getSize())));
    }
    return shown;
  }

  private static Rectangle onScreen(Component component, Rectangle area) {
    Point corner = area.getLocation();
    SwingUtilities.convertPointToScreen(corner, component);
    return new Rectangle(corner, area.getSize());
  }

  @SuppressWarnings("deprecation") // Java 8 has no modelToView2D.
  private static Rectangle caret() {
    Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    if (!(owner instanceof JTextComponent) || !owner.isShowing()) {
      return null;
    }
    JTextComponent field = (JTextComponent) owner;
    try {
      Rectangle caret = field.modelToView(field.getCaretPosition());
      if (caret == null) {
        return null;
      }
      return onScreen(
          field, new Rectangle(caret.x - CARET_REACH, caret.y, 2 * CARET_REACH, caret.height));
    } catch (BadLocationException changedByAnotherThread) {
      return null;
    }
  }
}
