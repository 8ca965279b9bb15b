package luthier.agent.swing.drivers;

import java.awt.Component;
import java.awt.Window;
import javax.swing.SwingUtilities;
import luthier.agent.swing.SwingInternals;

/** Looks, once the GUI has settled, whether a widget has kept what a step gave it. */
public interface ReadBack {
  ReadBack NOTHING = () -> null;

  /** On the event thread. What the widget holds in place of the value, or null if it took it. */
  String instead();

  /** For a bare click, which a dialog in front of the widget may be asking to confirm. */
  static ReadBack unlessAsking(Component widget, ReadBack readBack) {
    return () -> {
      Window window = SwingUtilities.getWindowAncestor(widget);
      boolean isDecided = widget.isShowing() && SwingInternals.blocker(window) == null;
      return isDecided ? readBack.instead() : null;
    };
  }
}
