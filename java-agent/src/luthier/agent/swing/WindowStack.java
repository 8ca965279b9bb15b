package luthier.agent.swing;

import java.awt.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import luthier.agent.swing.input.Focus;
import luthier.agent.swing.record.Recorder;

/** The app's windows in their stacking order, and the duties of the absent window manager. */
public final class WindowStack {
  /** A window under this size was shown without one. */
  private static final int TOO_SMALL = 8;

  private static final List<Window> STACK = new ArrayList<>();
  private static Window front;

  private WindowStack() {}

  public static boolean anyShowing() {
    return Arrays.stream(Window.getWindows()).anyMatch(Window::isShowing);
  }

  public static boolean anyDisplayable() {
    return Arrays.stream(Window.getWindows()).anyMatch(Window::isDisplayable);
  }

  /** On the event thread. Oldest first, and each before the dialog that blocks it. */
  public static List<Window> showing() {
    STACK.removeIf(window -> !window.isShowing());
    for (Window window : Window.getWindows()) {
      if (window.isShowing() && !Popups.isCarrier(window) && !STACK.contains(window)) {
        STACK.add(window);
      }
    }
    STACK.sort(Comparator.comparing(WindowStack::dialogsInFront).reversed());
    return new ArrayList<>(STACK);
  }

  private static int dialogsInFront(Window window) {
    Window blocker = SwingInternals.blocker(window);
    return blocker == null ? 0 : 1 + dialogsInFront(blocker);
  }

  /** On the event thread. Returns whether each window has a size and the focus is in place. */
  public static boolean arrange() {
    Window top = null;
    for (Window window : showing()) {
      if (window.getWidth() < TOO_SMALL || window.getHeight() < TOO_SMALL) {
        window.setSize(window.getPreferredSize());
        window.validate();
      }
      if (Focus.canTake(window)) {
        top = window;
      }
    }
    // A person who is being recorded may have turned to another program.
    boolean isLost = Focus.isLost() && !Recorder.isOn();
    if (top != null && (top != front || isLost) && !Focus.giveTo(top)) {
      return false;
    }
    front = top;
    return true;
  }
}
