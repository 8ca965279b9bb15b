package luthier.agent.settle;

import java.awt.Component;
import java.awt.Container;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import javax.swing.JLabel;
import luthier.agent.jvm.Threads;
import luthier.agent.swing.WindowStack;
import luthier.agent.text.Texts;

/**
 * What labels said while settling waited for a timer. A message that the timer takes away again is
 * in no snapshot, although a person had time to read it. All of this is on the event thread.
 */
public final class FlashedLabels {
  /** A message that goes sooner cannot be read, and a busy machine might not catch it. */
  private static final long READABLE_MILLIS = 500;

  private static final long LOOK_EVERY_MILLIS = 100;
  private static final Map<JLabel, Set<String>> TEXTS = new WeakHashMap<>();
  private static volatile boolean stale;
  private static long nextLook;

  private FlashedLabels() {}

  /** On any thread. The app is about to get input. */
  static void expectChange() {
    stale = true;
  }

  static void look() {
    if (stale) {
      stale = false;
      TEXTS.clear();
    } else if (Threads.nowMillis() < nextLook) {
      return;
    }
    nextLook = Threads.nowMillis();
    if (PendingWork.awaitsATimerOfAtLeast(READABLE_MILLIS)) {
      nextLook += LOOK_EVERY_MILLIS;
      WindowStack.showing().forEach(FlashedLabels::note);
    }
  }

  private static void note(Component component) {
    if (component instanceof JLabel && component.isShowing()) {
      JLabel label = (JLabel) component;
      TEXTS.computeIfAbsent(label, first -> new LinkedHashSet<>()).add(textOf(label));
    } else if (component instanceof Container && component.isShowing()) {
      for (Component child : ((Container) component).getComponents()) {
        note(child);
      }
    }
  }

  private static String textOf(JLabel label) {
    return Texts.plain(label.getText());
  }

  /** What the label said since the last input and no longer says, a line for each text. */
  public static String of(JLabel label) {
    if (!TEXTS.containsKey(label)) {
      return "";
    }
    Set<String> gone = new LinkedHashSet<>(TEXTS.get(label));
    gone.remove(textOf(label));
    return String.join("\n", gone);
  }
}
