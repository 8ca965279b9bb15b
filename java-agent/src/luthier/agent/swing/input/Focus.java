package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.function.Supplier;
import luthier.agent.jvm.Threads;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.SwingInternals;

/** Moves the keyboard focus, and waits for the display to confirm it. */
public final class Focus {
  private static final long ASK_AGAIN_MILLIS = 25;
  private static final long PATIENCE_MILLIS = 2_000;

  private static Window wanted;
  private static long firstAsked;
  private static long lastAsked;

  private Focus() {}

  private static KeyboardFocusManager manager() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager();
  }

  static boolean canTake(Window window) {
    return (window instanceof Frame || window instanceof Dialog)
        && window.isShowing()
        && window.isFocusableWindow()
        && window.isEnabled()
        && SwingInternals.blocker(window) == null;
  }

  static boolean isLost() {
    Window active = manager().getActiveWindow();
    return active == null || !canTake(active);
  }

  /** On the event thread. Call it until it returns true: the window has the focus or never will. */
  static boolean giveTo(Window window) {
    if (window.isActive() || !canTake(window)) {
      wanted = null;
      return true;
    }
    long now = Threads.nowMillis();
    if (wanted != window) {
      wanted = window;
      firstAsked = now;
      lastAsked = now - ASK_AGAIN_MILLIS;
    }
    // The display drops a request for a window that it has not mapped yet.
    if (now - lastAsked >= ASK_AGAIN_MILLIS) {
      lastAsked = now;
      window.toFront();
      Component owner = window.getMostRecentFocusOwner();
      boolean isUsable = owner != null && owner.isShowing() && owner.isEnabled();
      Component target = isUsable ? owner : window;
      target.requestFocus();
    }
    return now - firstAsked > PATIENCE_MILLIS;
  }

  public static void activate(Window window) {
    await(() -> giveTo(window));
  }

  /** Gives a component the keys, or refuses. */
  public static void require(Component component) {
    // Posted, as the verifier of the field that has the focus may show a dialog.
    EventQueue.invokeLater(component::requestFocus);
    if (!await(() -> component.isFocusOwner() || !component.isShowing())) {
      throw new Refusal("it cannot get the keyboard focus");
    }
  }

  /** On the event thread. Takes the focus from a field that Tab could not leave for another. */
  static void clearIfAlone(Component field) {
    if (field.isFocusOwner() && !(InputVerifiers.hasVerifier(field) && hasNext(field))) {
      manager().clearFocusOwner();
    }
  }

  private static boolean hasNext(Component field) {
    Container cycle = field.getFocusCycleRootAncestor();
    Component next = cycle.getFocusTraversalPolicy().getComponentAfter(cycle, field);
    return next != null && next != field;
  }

  /** The component that keys go to. */
  static Component owner(Component otherwise) {
    Component owner = manager().getFocusOwner();
    return owner == null ? otherwise : owner;
  }

  private static boolean await(Supplier<Boolean> condition) {
    long deadline = Threads.nowMillis() + PATIENCE_MILLIS;
    while (!EventThread.call(condition)) {
      if (Threads.nowMillis() > deadline) {
        return false;
      }
      Threads.pause(1);
    }
    return true;
  }
}
