package luthier.agent.swing.drivers;

import java.awt.Component;
import java.util.function.Supplier;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.Popups;
import luthier.agent.swing.input.Mouse;

/** Check boxes and their kin. A click turns one over, and {@code true} or {@code false} sets it. */
final class Switches {
  private Switches() {}

  /** Null if the value is neither. */
  static Boolean state(String value) {
    String word = value == null ? "" : value.trim();
    boolean isState = word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false");
    return isState ? Boolean.valueOf(word) : null;
  }

  /** Clicks unless it is as wanted already. */
  static ReadBack set(Component widget, boolean wanted, Supplier<Boolean> isOn) {
    if (EventThread.call(isOn) == wanted) {
      Mouse.aim(widget);
      EventThread.input(Popups::dismiss);
    } else {
      Mouse.click(widget);
    }
    return expecting(wanted, isOn);
  }

  /** Clicks. One of a group is then on, and any other has turned over. */
  static ReadBack click(Component widget, boolean isOfAGroup, Supplier<Boolean> isOn) {
    boolean wanted = isOfAGroup || !EventThread.call(isOn);
    Mouse.click(widget);
    return ReadBack.unlessAsking(widget, expecting(wanted, isOn));
  }

  private static ReadBack expecting(boolean wanted, Supplier<Boolean> isOn) {
    return () -> isOn.get() == wanted ? null : String.valueOf(!wanted);
  }
}
