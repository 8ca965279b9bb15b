package luthier.agent;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.function.Supplier;

/** Moves the keyboard focus, and waits for the X server to confirm it. */
final class Focus {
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
        && Internals.blocker(window) == null;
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
    // The server drops a request for a window that it has not mapped yet.
    if (now - lastAsked >= ASK_AGAIN_MILLIS) {
      lastAsked = now;
      window.toFront();
      Component owner = window.getMostRecentFocusOwner();
      (owner != null && owner.isShowing() && owner.isEnabled() ? owner : window).requestFocus();
    }
    return now - firstAsked > PATIENCE_MILLIS;
  }

  static void activate(Window window) {
    await(() -> giveTo(window));
  }

  /** Gives a component the keys, or refuses. */
  static void require(Component component) {
    Edt.run(component::requestFocus);
    if (!await(() -> component.isFocusOwner() || !component.isShowing())) {
      throw new Refusal("it cannot get the keyboard focus");
    }
  }

  /** On the event thread. Takes the focus from a field that Tab cannot leave. */
  static void clear() {
    manager().clearFocusOwner();
  }

  /** The component that keys go to. */
  static Component owner(Component otherwise) {
    Component owner = manager().getFocusOwner();
    return owner == null ? otherwise : owner;
  }

  private static boolean await(Supplier<Boolean> condition) {
    long deadline = Threads.nowMillis() + PATIENCE_MILLIS;
    while (!Edt.call(condition)) {
      if (Threads.nowMillis() > deadline) {
        return false;
      }
      Threads.pause(1);
    }
    return true;
  }
}
