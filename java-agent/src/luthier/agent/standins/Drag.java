package luthier.agent.standins;

import java.awt.Component;
import java.awt.Cursor;
import java.awt.Image;
import java.awt.Point;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DragSourceContext;
import java.awt.dnd.DragSourceDropEvent;
import java.awt.dnd.DropTarget;
import java.awt.event.InputEvent;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.SwingUtilities;
import luthier.agent.jvm.JdkAccess;

/**
 * Data that the app has begun to drag. The agent carries it, as the system would with a pointer.
 */
public final class Drag {
  private static final AtomicReference<Drag> STARTED = new AtomicReference<>();

  private final DragSourceContext source;

  private Drag(DragSourceContext source) {
    this.source = source;
  }

  /** The JDK calls it. A drag that nobody takes must not keep the next one from starting. */
  public static void start(
      Object peer, DragSourceContext source, Cursor cursor, Image image, Point offset) {
    STARTED.set(new Drag(source));
    try {
      Class<?> peers = Class.forName("sun.awt.dnd.SunDragSourceContextPeer");
      JdkAccess.openPackages(peers, "sun.awt.dnd");
      peers.getMethod("setDragDropInProgress", boolean.class).invoke(null, false);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }

  /** The one that has started since the last call, or null. */
  public static Drag take() {
    return STARTED.getAndSet(null);
  }

  /** On the event thread. Offers the data at that point, and tells its source what came of it. */
  public void dropOn(Component component, Point at, int modifiers) {
    Component target = SwingUtilities.getDeepestComponentAt(component, at.x, at.y);
    while (target != null && !takesDrops(target)) {
      target = target.getParent();
    }
    int done = DnDConstants.ACTION_NONE;
    if (target != null) {
      Point there = SwingUtilities.convertPoint(component, at, target);
      int action = askedFor(modifiers) & source.getSourceActions();
      done = new Drop(source, target.getDropTarget()).deliver(there, Drop.firstOf(action));
    }
    source.dragDropEnd(new DragSourceDropEvent(source, done, done != DnDConstants.ACTION_NONE));
  }

  private static boolean takesDrops(Component component) {
    DropTarget target = component.getDropTarget();
    return target != null && target.isActive();
  }

  /** The actions that these keys allow. */
  private static int askedFor(int modifiers) {
    boolean shift = (modifiers & InputEvent.SHIFT_DOWN_MASK) != 0;
    if ((modifiers & InputEvent.CTRL_DOWN_MASK) != 0) {
      return shift ? DnDConstants.ACTION_LINK : DnDConstants.ACTION_COPY;
    }
    return shift ? DnDConstants.ACTION_MOVE : ~DnDConstants.ACTION_NONE;
  }
}
