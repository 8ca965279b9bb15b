package luthier.agent.standins;

import static java.awt.dnd.DnDConstants.ACTION_COPY;
import static java.awt.dnd.DnDConstants.ACTION_LINK;
import static java.awt.dnd.DnDConstants.ACTION_MOVE;
import static java.awt.dnd.DnDConstants.ACTION_NONE;

import java.awt.Point;
import java.awt.dnd.DragSourceContext;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetContext;
import java.awt.dnd.DropTargetDragEvent;
import java.awt.dnd.DropTargetDropEvent;
import java.awt.dnd.DropTargetEvent;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import luthier.agent.jvm.JdkAccess;

/** Gives dragged data to one target, and answers it in the place of the system. */
final class Drop implements InvocationHandler {
  private final DragSourceContext source;
  private final DropTarget target;
  private int actionsOfTheTarget;
  private int accepted;
  private boolean hasSucceeded;

  Drop(DragSourceContext source, DropTarget target) {
    this.source = source;
    this.target = target;
    actionsOfTheTarget = target.getDefaultActions();
  }

  /** The one that AWT prefers among some actions. */
  static int firstOf(int actions) {
    for (int action : new int[] {ACTION_MOVE, ACTION_COPY, ACTION_LINK}) {
      if ((actions & action) != 0) {
        return action;
      }
    }
    return ACTION_NONE;
  }

  /** Gives the action that the target has carried out, if any. */
  int deliver(Point at, int action) {
    DropTargetContext context = target.getDropTargetContext();
    int offered = source.getSourceActions();
    connect(context, true);
    try {
      accepted = action;
      target.dragEnter(new DropTargetDragEvent(context, at, action, offered));
      target.dragOver(new DropTargetDragEvent(context, at, action, offered));
      if ((accepted & offered) == 0) {
        target.dragExit(new DropTargetEvent(context));
      } else {
        target.drop(new DropTargetDropEvent(context, at, accepted, offered, true));
      }
    } finally {
      connect(context, false);
    }
    return hasSucceeded ? accepted & offered : ACTION_NONE;
  }

  /** The interface of a context's peer is closed to other code, so this is a proxy for it. */
  private void connect(DropTargetContext context, boolean isConnected) {
    try {
      JdkAccess.openPackages(DropTargetContext.class, "java.awt.dnd");
      Class<?>[] type = {Class.forName("java.awt.dnd.peer.DropTargetContextPeer")};
      Object peer = isConnected ? Proxy.newProxyInstance(null, type, this) : null;
      JdkAccess.accessible(DropTargetContext.class.getDeclaredField("dropTargetContextPeer"))
          .set(context, peer);
      JdkAccess.accessible(DropTargetContext.class.getDeclaredField("transferable"))
          .set(context, null);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }

  @Override
  public Object invoke(Object peer, Method method, Object[] arguments) {
    switch (method.getName()) {
      case "getTargetActions":
        return actionsOfTheTarget;
      case "getDropTarget":
        return target;
      case "getTransferDataFlavors":
        return source.getTransferable().getTransferDataFlavors();
      case "getTransferable":
        return source.getTransferable();
      case "isTransferableJVMLocal":
        return true;
      case "setTargetActions":
        actionsOfTheTarget = (Integer) arguments[0];
        return null;
      case "acceptDrag":
      case "acceptDrop":
        accepted = firstOf((Integer) arguments[0] & source.getSourceActions());
        return null;
      case "rejectDrag":
      case "rejectDrop":
        accepted = ACTION_NONE;
        return null;
      case "dropComplete":
        hasSucceeded = (Boolean) arguments[0];
        return null;
      default:
        throw new UnsupportedOperationException(method.toString());
    }
  }
}
