package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import luthier.agent.bytecode.HandlerCode;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.SwingInternals;
import luthier.agent.text.Texts;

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

  public static boolean canTake(Window window) {
    return (window instanceof Frame || window instanceof Dialog)
        && window.isShowing()
        && window.isFocusableWindow()
        && window.isEnabled()
        && SwingInternals.blocker(window) == null;
  }

  public static boolean isLost() {
    Window active = manager().getActiveWindow();
    return active == null || !canTake(active);
  }

  /** On the event thread. Call it until it returns true: the window has the focus or never will. */
  public static boolean giveTo(Window window) {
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
      (owner != null && owner.isShowing() && owner.isEnabled() ? owner : window).requestFocus();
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

  /** Refuses if a field's verifier keeps the focus from a widget that a click would give it to. */
  public static void takeFromVerifier(Component widget) {
    Component holder = EventThread.call(() -> verifiedBefore(widget));
    if (holder == null) {
      return;
    }
    Mouse.aim(widget);
    // Posted, as a verifier may show a dialog. That is then what the step has done.
    AtomicBoolean isRefused = new AtomicBoolean();
    EventQueue.invokeLater(() -> isRefused.set(!widget.requestFocusInWindow()));
    EventThread.flush();
    if (isRefused.get()) {
      String field = EventThread.call(() -> Texts.describe(holder));
      throw new Refusal("the focus is held by " + field + ", whose InputVerifier refuses its text");
    }
    EventThread.flush();
  }

  /** The focus owner, if its verifier has a say before the widget gets the focus. Else null. */
  private static Component verifiedBefore(Component widget) {
    Component holder = manager().getFocusOwner();
    if (!hasVerifier(holder) || !(widget instanceof JComponent)) {
      return null;
    }
    JComponent target = (JComponent) widget;
    boolean asks =
        target.isFocusable()
            && target.isRequestFocusEnabled()
            && target.getVerifyInputWhenFocusTarget();
    boolean isBeside =
        !SwingUtilities.isDescendingFrom(holder, target)
            && SwingUtilities.getWindowAncestor(holder) == SwingUtilities.getWindowAncestor(target);
    return asks && isBeside && !isMeantForBadInput(target) ? holder : null;
  }

  /** Swing delivers the click in any case. An app counts on that to cancel, or to explain. */
  private static boolean isMeantForBadInput(JComponent widget) {
    if (!(widget instanceof AbstractButton)) {
      return false;
    }
    AbstractButton button = (AbstractButton) widget;
    String caption = Texts.plain(button.getText());
    String cancel = UIManager.getString("OptionPane.cancelButtonText");
    return Stream.of("Cancel", "Close", cancel).anyMatch(caption::equalsIgnoreCase)
        || AppCode.among(button.getActionListeners()).stream()
            .anyMatch(listener -> HandlerCode.of(listener, button).asksAVerifier());
  }

  private static boolean hasVerifier(Component component) {
    return component instanceof JComponent && ((JComponent) component).getInputVerifier() != null;
  }

  /** On the event thread. Takes the focus from a field that Tab could not leave for another. */
  public static void clearIfAlone(Component field) {
    if (field.isFocusOwner() && !(hasVerifier(field) && hasNext(field))) {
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
