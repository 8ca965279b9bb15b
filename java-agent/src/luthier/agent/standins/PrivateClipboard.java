package luthier.agent.standins;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.ClipboardOwner;
import java.awt.datatransfer.Transferable;
import java.lang.reflect.Constructor;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.swing.NothingToPaste;

/** A clipboard that starts empty, and that no other process reads or writes. */
public final class PrivateClipboard extends Clipboard {
  private static final PrivateClipboard ONLY = new PrivateClipboard();

  private PrivateClipboard() {
    super("System");
    contents = new NothingToPaste();
  }

  public static Clipboard of(Object toolkit) {
    return ONLY;
  }

  @Override
  public synchronized void setContents(Transferable copied, ClipboardOwner newOwner) {
    super.setContents(pastedAsCopies(copied), newOwner);
  }

  /** As from the real one, each paste of a serializable object gives a new one. */
  private static Transferable pastedAsCopies(Transferable copied) {
    try {
      JdkAccess.openPackages(Toolkit.class, "sun.awt.datatransfer");
      Constructor<?> proxy =
          Class.forName("sun.awt.datatransfer.TransferableProxy")
              .getConstructor(Transferable.class, boolean.class);
      return (Transferable) proxy.newInstance(copied, true);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }
}
