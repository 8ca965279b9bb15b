package luthier.agent.swing.tray;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.MenuItem;
import java.awt.SystemTray;
import java.awt.Toolkit;
import java.awt.TrayIcon;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import javax.swing.JPopupMenu;
import javax.swing.RootPaneContainer;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.platform.Platform;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Role;
import luthier.agent.swing.Popups;
import luthier.agent.swing.drivers.AwtMenuDriver;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** The tray as a window of a snapshot, while the app has an icon in it. On the event thread. */
public final class Tray {
  private static final long EVENTS =
      AWTEvent.MOUSE_EVENT_MASK
          | AWTEvent.KEY_EVENT_MASK
          | AWTEvent.ACTION_EVENT_MASK
          | AWTEvent.ITEM_EVENT_MASK;

  private static final MessageDriver MESSAGES = new MessageDriver();
  private static final Set<Window> ANCHORS = Collections.newSetFromMap(new WeakHashMap<>());
  private static Window standIn;
  private static volatile Field theTray;

  /** The icon that got the last input, apart from input to a popup menu. */
  private static TrayIcon inUse;

  /** Every node is in a window. This one is never on the screen. */
  @SuppressWarnings("serial")
  private static final class StandIn extends Window {
    StandIn() {
      super((Frame) null);
    }

    @Override
    public boolean isShowing() {
      return true;
    }
  }

  private Tray() {}

  static List<TrayIcon> icons() {
    // Asking for the tray sets it up, which an app without one should not pay for.
    boolean isUsed = Arrays.stream(Window.getWindows()).anyMatch(ToolkitWindows::includes);
    return (isUsed || (Platform.IS_PORTABLE && wasAskedFor())) && SystemTray.isSupported()
        ? Arrays.asList(SystemTray.getSystemTray().getTrayIcons())
        : Collections.emptyList();
  }

  /** Only Java for X11 gives an icon a window. */
  private static boolean wasAskedFor() {
    try {
      if (theTray == null) {
        JdkAccess.openPackages(SystemTray.class, "java.awt");
        theTray = JdkAccess.accessible(SystemTray.class.getDeclaredField("systemTray"));
      }
      return theTray.get(null) != null;
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }

  /** On any thread. Whether the app has an icon there that has no window. */
  public static boolean hasAnIconOfTheSystem() {
    return Platform.IS_PORTABLE && !icons().isEmpty();
  }

  /** The JDK calls it for a message that comes before any snapshot, in place of the system. */
  public static void showsAMessage(Object peer, String caption, String text, String kind) {
    Messages.add(Messages.inWords(caption, text));
  }

  /** The JDK calls it in place of the system, if the app is to have no tray. */
  public static boolean isNeverSupported(Object toolkit) {
    return false;
  }

  /** Returns the node of the icon that is in use, whose are the popups that show, or null. */
  public static Node describe(Snapshot snapshot) {
    List<TrayIcon> icons = icons();
    if (icons.isEmpty()) {
      return null;
    } else if (standIn == null) {
      standIn = new StandIn();
      Toolkit.getDefaultToolkit().addAWTEventListener(Tray::see, EVENTS);
    }
    Node tray = snapshot.addPart(null, Role.TRAY, standIn, null);
    tray.put(NodeField.IDENTITY, Snapshot.identity(standIn));
    Node used = null;
    for (TrayIcon icon : icons) {
      Messages.listenTo(icon);
      Node node = new IconDriver().describe(icon, tray, snapshot);
      if (icon == inUse) {
        used = node;
        new AwtMenuDriver().describeIfOpen(icon.getPopupMenu(), node, snapshot);
      }
    }
    MESSAGES.describe(tray, snapshot);
    return used;
  }

  private static void see(AWTEvent event) {
    Object source = event.getSource();
    boolean isPress = event.getID() == MouseEvent.MOUSE_PRESSED;
    boolean isKey = event.getID() == KeyEvent.KEY_PRESSED;
    if (isPress && source instanceof TrayIcon) {
      inUse = (TrayIcon) source;
      boolean asksForTheMenu = ((MouseEvent) event).getButton() == MouseEvent.BUTTON3;
      AwtMenuDriver.open(asksForTheMenu ? inUse.getPopupMenu() : null);
    } else if (source instanceof MenuItem) {
      // A recorder has yet to find the item in its menu.
      EventQueue.invokeLater(AwtMenuDriver::close);
    } else if ((isPress && !isInAPopup(source)) || (isKey && !Popups.anyOpen())) {
      inUse = null;
    }
  }

  private static boolean isInAPopup(Object source) {
    Component at = source instanceof Component ? (Component) source : null;
    while (at != null && !(at instanceof JPopupMenu)) {
      at = at.getParent();
    }
    return at != null;
  }

  /** Whether a window is there only for the tray, and so is none of the app's windows. */
  public static boolean isPlumbing(Window window) {
    if (inUse != null && isBlank(window)) {
      ANCHORS.add(window);
    }
    return window == standIn
        || ToolkitWindows.includes(window)
        || (ANCHORS.contains(window) && isBlank(window));
  }

  /** Apps anchor a Swing menu for their icon in such a window, so that it can lose the focus. */
  private static boolean isBlank(Window window) {
    boolean isDecorated =
        (window instanceof Frame && !((Frame) window).isUndecorated())
            || (window instanceof Dialog && !((Dialog) window).isUndecorated());
    Container content =
        window instanceof RootPaneContainer
            ? ((RootPaneContainer) window).getContentPane()
            : window;
    return !isDecorated && content.getComponentCount() == 0;
  }

  /** Leaves the tray as it was before the app started. */
  public static void clear() {
    icons().forEach(icon -> SystemTray.getSystemTray().remove(icon));
    inUse = null;
    Messages.forget();
  }
}
