package luthier.agent.swing.input;

import java.awt.Window;
import luthier.agent.swing.WindowStack;
import luthier.agent.swing.record.Recorder;

/** Does the duties of a window manager, which the display lacks. */
public final class WindowManager {
  /** A window under this size was shown without one. */
  private static final int TOO_SMALL = 8;

  private static Window front;

  private WindowManager() {}

  /** On the event thread. Returns whether each window has a size and the focus is in place. */
  public static boolean arrange() {
    Window top = null;
    for (Window window : WindowStack.showing()) {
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
