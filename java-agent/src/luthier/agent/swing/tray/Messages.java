package luthier.agent.swing.tray;

import java.awt.TrayIcon;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.swing.record.Recorder;
import luthier.agent.text.Texts;

/**
 * Notes the messages of one icon. The toolkit shows them one at a time for ten seconds each, and
 * drops those that are too many, so this stands between the icon and its peer.
 */
final class Messages implements InvocationHandler {
  private static final int MOST = 100;
  private static final List<String> ALL = new ArrayList<>();

  private final Object peer;

  /** Until a message has been noted, an earlier one may be on its way into the balloon. */
  private volatile boolean hasAny;

  private Messages(Object peer) {
    this.peer = peer;
  }

  /** On the event thread. It may be called again and again. */
  static void listenTo(TrayIcon icon) {
    Messages own = of(icon);
    if (own != null) {
      own.noteEarlierOnes();
    }
  }

  /** The toolkit's own peer of an icon, or null. */
  static Object peerOf(TrayIcon icon) {
    Messages own = of(icon);
    return own == null ? null : own.peer;
  }

  /** Null while the icon is being added or removed. */
  private static Messages of(TrayIcon icon) {
    try {
      Field field = JdkAccess.accessible(TrayIcon.class.getDeclaredField("peer"));
      Object peer = field.get(icon);
      if (peer == null) {
        return null;
      } else if (!Proxy.isProxyClass(peer.getClass())) {
        Class<?> type = field.getType();
        JdkAccess.openPackages(type, type.getPackage().getName());
        peer = Proxy.newProxyInstance(null, new Class<?>[] {type}, new Messages(peer));
        field.set(icon, peer);
      }
      return (Messages) Proxy.getInvocationHandler(peer);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }

  /** An app may show a message right after it has added the icon, before any snapshot. */
  private void noteEarlierOnes() {
    if (!hasAny) {
      ToolkitWindows.messagesOf(peer).forEach(this::note);
    }
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("displayMessage")) {
      note(inWords((String) arguments[0], (String) arguments[1]));
      if (!Recorder.isOn()) {
        return null;
      }
    }
    try {
      return method.invoke(peer, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  static String inWords(String caption, String text) {
    String head = Texts.plain(caption);
    String rest = Texts.plain(text);
    return head.isEmpty() || rest.isEmpty() ? head + rest : head + ": " + rest;
  }

  private void note(String message) {
    hasAny = true;
    add(message);
  }

  static void add(String message) {
    synchronized (ALL) {
      ALL.add(message);
      if (ALL.size() > MOST) {
        ALL.remove(0);
      }
    }
  }

  /** Those of all icons, oldest first. */
  static List<String> all() {
    synchronized (ALL) {
      return new ArrayList<>(ALL);
    }
  }

  static void forget() {
    synchronized (ALL) {
      ALL.clear();
    }
  }
}
