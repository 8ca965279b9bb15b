package luthier.agent.standins;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import luthier.agent.bytecode.ReplacedMethod;
import luthier.agent.jvm.JdkAccess;

/** Puts the stand-ins into the JDK's classes as those load. */
public final class StandIns implements ClassFileTransformer {
  private static final String[] TOOLKITS = {
    "sun/awt/windows/WToolkit", "sun/lwawt/LWToolkit", "sun/awt/X11/XToolkit"
  };
  private static final String[] PRINTER_JOBS = {
    "sun/awt/windows/WPrinterJob", "sun/lwawt/macosx/CPrinterJob"
  };
  private static final String[] MOUSE_PEERS = {
    "sun/awt/DefaultMouseInfoPeer",
    "sun/awt/windows/WMouseInfoPeer",
    "sun/lwawt/LWMouseInfoPeer",
    "sun/awt/X11/XMouseInfoPeer"
  };
  private static final String DISPLAY_MESSAGE =
      "displayMessage(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V";
  private static final String GET_CLIPBOARD =
      "getSystemClipboard()Ljava/awt/datatransfer/Clipboard;";
  private static final String PAGE_DIALOG =
      "pageDialog(Ljava/awt/print/PageFormat;)Ljava/awt/print/PageFormat;";
  private static final String START_DRAG =
      "startDrag(Ljava/awt/dnd/DragSourceContext;Ljava/awt/Cursor;Ljava/awt/Image;"
          + "Ljava/awt/Point;)V";

  private static volatile boolean carriesDrags;

  private final List<ReplacedMethod> methods = new ArrayList<>();

  private StandIns(boolean isForAPerson) {
    replace("java/awt/FileDialog", "show()V", "standins/FileDialogs.show");
    for (String job : PRINTER_JOBS) {
      replace(job, "printDialog()Z", "standins/PrintDialogs.askToPrint");
      replace(job, PAGE_DIALOG, "standins/PrintDialogs.askForThePage");
    }
    if (Boolean.getBoolean("luthier.trayless")) {
      for (String toolkit : TOOLKITS) {
        replace(toolkit, "isTraySupported()Z", "swing/tray/Tray.isNeverSupported");
      }
    }
    if (!isForAPerson) {
      for (String toolkit : TOOLKITS) {
        replace(toolkit, GET_CLIPBOARD, "standins/PrivateClipboard.of");
      }
      for (String peer : MOUSE_PEERS) {
        replace(peer, "fillPointWithCoords(Ljava/awt/Point;)I", "standins/Pointer.locate");
        replace(peer, "isWindowUnderMouse(Ljava/awt/Window;)Z", "standins/Pointer.isOver");
      }
      replace("sun/awt/windows/WTrayIconPeer", DISPLAY_MESSAGE, "swing/tray/Tray.showsAMessage");
      replace("sun/awt/dnd/SunDragSourceContextPeer", START_DRAG, "standins/Drag.start");
      carriesDrags = true;
    }
  }

  private void replace(String owner, String method, String hook) {
    methods.add(new ReplacedMethod(owner, method, hook));
  }

  /**
   * Comes before the app's main method. A person who is recorded keeps the real clipboard and
   * pointer.
   */
  public static void install() {
    try {
      JdkAccess.rewrite(new StandIns(Boolean.getBoolean("luthier.record")));
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException("Luthier does not support this Java runtime", e);
    }
  }

  /** Whether a drag that the app starts comes to {@link Drag}, and not to the system. */
  public static boolean carryDrags() {
    return carriesDrags;
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    byte[] edited = null;
    for (ReplacedMethod method : methods) {
      if (loader == null && method.owner.equals(name)) {
        try {
          edited = method.putInto(edited == null ? bytes : edited);
        } catch (IOException e) {
          // The JVM would swallow an exception, and tests would share the clipboard unnoticed.
          System.err.println("Luthier cannot change " + name + " on this Java: " + e.getMessage());
          Runtime.getRuntime().halt(1);
        }
      }
    }
    return edited;
  }
}
