package luthier.agent.swing.tray;

import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.TrayIcon;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import luthier.agent.platform.Platform;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Refusal;
import luthier.agent.protocol.Role;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.drivers.Driver;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.text.Texts;

/** A tray icon. It is no component, so this posts the events that the toolkit makes for one. */
final class IconDriver implements Driver {
  /** Java for X11 has since come to fire an icon's action on the first click. */
  private static final int CLICK_THAT_FIRES =
      System.getProperty("java.specification.version").equals("1.8") ? 2 : 1;

  /** How far the icon is from the lower right corner of the screen. */
  private static final int INSET = 40;

  Node describe(TrayIcon icon, Node tray, Snapshot snapshot) {
    String tooltip = Texts.plain(icon.getToolTip());
    return snapshot
        .addPart(tray, Role.TRAY_ICON, icon, this)
        .put(NodeField.IDENTITY, Snapshot.identity(icon))
        .put(NodeField.CLASS, icon.getClass().getName())
        .put(NodeField.NAME, "Icon")
        .put(NodeField.TOOLTIP, tooltip)
        .put(NodeField.VALUE, tooltip)
        .offer(Action.CLICK)
        .offer(Action.DOUBLE_CLICK)
        .offer(Action.RIGHT_CLICK);
  }

  @Override
  public void perform(Node node, Action action, String value) {
    if (value != null) {
      throw new Refusal("a click on a tray icon takes no value");
    } else if (!EventThread.call(() -> Tray.icons().contains(node.widget))) {
      throw new Refusal("it has just been taken out of the tray");
    }
    click(node, action == Action.RIGHT_CLICK ? MouseEvent.BUTTON3 : MouseEvent.BUTTON1, 1);
    if (action == Action.DOUBLE_CLICK) {
      click(node, MouseEvent.BUTTON1, 2);
    }
  }

  private static void click(Node node, int button, int count) {
    TrayIcon icon = (TrayIcon) node.widget;
    post(mouseEvent(node, MouseEvent.MOUSE_PRESSED, button, count));
    post(mouseEvent(node, MouseEvent.MOUSE_RELEASED, button, count));
    if (button == MouseEvent.BUTTON1 && count == CLICK_THAT_FIRES) {
      post(new ActionEvent(icon, ActionEvent.ACTION_PERFORMED, icon.getActionCommand()));
    }
    post(mouseEvent(node, MouseEvent.MOUSE_CLICKED, button, count));
  }

  private static MouseEvent mouseEvent(Node node, int id, int button, int count) {
    Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    int x = screen.width - INSET;
    int y = screen.height - INSET;
    boolean isPress = id == MouseEvent.MOUSE_PRESSED;
    int held = isPress ? InputEvent.getMaskForButton(button) : 0;
    boolean asksForMenu = id == Platform.current().popupTrigger() && button == MouseEvent.BUTTON3;
    long now = System.currentTimeMillis();
    // The constructor insists on a component.
    MouseEvent event =
        new MouseEvent(node.window, id, now, held, x, y, x, y, count, asksForMenu, button);
    event.setSource(node.widget);
    return event;
  }

  private static void post(AWTEvent event) {
    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(event);
  }
}
