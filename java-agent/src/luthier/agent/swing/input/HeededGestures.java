package luthier.agent.swing.input;

import java.awt.Component;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import luthier.agent.bytecode.MentionedNames;
import luthier.agent.jvm.AppCode;

/**
 * The mouse gestures that the app's listeners can tell apart, judged by the methods that their code
 * mentions. One that never asks for the click count has no double click worth ripping.
 */
public final class HeededGestures {
  public static final String DRAG = "drag";

  private static final String PASSING_ON = "passing on";
  private static final String[] ALL = {Mouse.CLICK, Mouse.DOUBLE_CLICK, Mouse.RIGHT_CLICK, DRAG};
  private static final String[] BUTTON_HANDLERS = {"mouseClicked", "mousePressed", "mouseReleased"};
  private static final String[] BUTTON_QUESTIONS = {
    "isPopupTrigger",
    "getButton",
    "isRightMouseButton",
    "getModifiers",
    "getModifiersEx",
    "isMetaDown"
  };

  private static final ClassValue<Set<String>> OF_CLASS =
      new ClassValue<Set<String>>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
          try {
            return read(type);
          } catch (IOException | RuntimeException generatedOrEncrypted) {
            return new HashSet<>(Arrays.asList(ALL));
          }
        }
      };

  private HeededGestures() {}

  /** Whether a listener of the app's own on this component may react to the gesture as such. */
  public static boolean heeds(Component component, String gesture) {
    Object[] listeners =
        gesture.equals(DRAG) ? component.getMouseMotionListeners() : component.getMouseListeners();
    return AppCode.among(listeners).stream()
        .anyMatch(listener -> OF_CLASS.get(listener.getClass()).contains(gesture));
  }

  /** Whether an overlay hands the mouse's events to what lies under it. */
  static boolean passesClicksOn(Component overlay) {
    return heeds(overlay, PASSING_ON);
  }

  private static Set<String> read(Class<?> listener) throws IOException {
    MentionedNames mentions = new MentionedNames(listener);
    Set<String> gestures = new HashSet<>();
    if (mentions.any("dispatchEvent", "convertMouseEvent")) {
      gestures.add(PASSING_ON);
    }
    if (mentions.any("mouseDragged")) {
      gestures.add(DRAG);
    }
    if (mentions.any(BUTTON_HANDLERS)) {
      gestures.add(Mouse.CLICK);
      if (mentions.passesMouseEventsOn()) {
        Collections.addAll(gestures, Mouse.DOUBLE_CLICK, Mouse.RIGHT_CLICK);
      }
      if (mentions.any("getClickCount")) {
        gestures.add(Mouse.DOUBLE_CLICK);
      }
      if (mentions.any(BUTTON_QUESTIONS)) {
        gestures.add(Mouse.RIGHT_CLICK);
      }
    }
    return gestures;
  }
}
