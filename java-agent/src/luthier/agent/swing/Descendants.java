package luthier.agent.swing;

import java.awt.Component;
import java.awt.Container;
import java.util.ArrayList;
import java.util.List;

/** Finds the visible components of a type inside another. Runs on the event thread. */
public final class Descendants {
  private Descendants() {}

  public static <T> List<T> of(Component root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(root)) {
      found.add(type.cast(root));
    } else if (root instanceof Container) {
      for (Component child : ((Container) root).getComponents()) {
        if (child.isVisible()) {
          found.addAll(of(child, type));
        }
      }
    }
    return found;
  }

  /** Null if there is none. */
  public static <T> T first(Component root, Class<T> type) {
    List<T> found = of(root, type);
    return found.isEmpty() ? null : found.get(0);
  }
}
