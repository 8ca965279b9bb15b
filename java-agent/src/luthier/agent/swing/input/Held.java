package luthier.agent.swing.input;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import luthier.agent.protocol.Action;

/** The keys and the mouse button that a gesture is made with, as in {@code holding ctrl+shift}. */
public final class Held {
  public static final Held NOTHING = new Held(Collections.emptyList(), MouseEvent.BUTTON1);

  private static final String WORD = "holding ";
  private static final String MIDDLE = "middle-button";
  private static final String RIGHT = "right-button";
  private static final List<String> MODIFIERS = Arrays.asList("ctrl", "shift", "alt", "meta");
  private static final List<Integer> MODIFIER_KEYS =
      Arrays.asList(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_ALT, KeyEvent.VK_META);
  private static final int[] MASKS = {
    InputEvent.CTRL_DOWN_MASK,
    InputEvent.SHIFT_DOWN_MASK,
    InputEvent.ALT_DOWN_MASK,
    InputEvent.META_DOWN_MASK
  };

  final List<Integer> keys;
  final int button;

  private Held(List<Integer> keys, int button) {
    this.keys = keys;
    this.button = button;
  }

  Held withoutKeys() {
    return new Held(Collections.emptyList(), button);
  }

  /** What a kind of click holds by its nature. */
  public static Held of(Action click) {
    switch (click) {
      case RIGHT_CLICK:
        return parse(RIGHT);
      case MIDDLE_CLICK:
        return parse(MIDDLE);
      case CTRL_CLICK:
        return parse("ctrl");
      case SHIFT_CLICK:
        return parse("shift");
      case ALT_CLICK:
        return parse("alt");
      default:
        return NOTHING;
    }
  }

  /** The keys among the extended modifiers of an event. */
  public static Held of(int modifiers) {
    List<Integer> keys = new ArrayList<>(MODIFIER_KEYS);
    keys.removeIf(key -> (modifiers & maskOf(key)) == 0);
    return new Held(keys, MouseEvent.BUTTON1);
  }

  /** What a person held during an event. The other keys are those that are no modifiers. */
  public static Held during(MouseEvent event, Collection<Integer> otherKeys) {
    List<Integer> keys = new ArrayList<>(of(event.getModifiersEx()).keys);
    // In the old set of modifiers, these two keys and buttons have the same bits.
    if (event.getButton() > MouseEvent.BUTTON1) {
      boolean isMiddle = event.getButton() == MouseEvent.BUTTON2;
      keys.remove(Integer.valueOf(isMiddle ? KeyEvent.VK_ALT : KeyEvent.VK_META));
    }
    keys.addAll(otherKeys);
    return new Held(keys, Math.max(event.getButton(), MouseEvent.BUTTON1));
  }

  /** Null unless each of the names between the plus signs is a key or a button. */
  public static Held parse(String names) {
    List<Integer> keys = new ArrayList<>();
    int button = MouseEvent.BUTTON1;
    for (String name : names.trim().toLowerCase(Locale.ROOT).split("\\s*\\+\\s*", -1)) {
      KeyStroke stroke = KeyStroke.getKeyStroke(name.toUpperCase(Locale.ROOT));
      if (MODIFIERS.contains(name)) {
        keys.add(MODIFIER_KEYS.get(MODIFIERS.indexOf(name)));
      } else if (name.equals(MIDDLE) || name.equals(RIGHT)) {
        button = name.equals(MIDDLE) ? MouseEvent.BUTTON2 : MouseEvent.BUTTON3;
      } else if (stroke != null) {
        keys.add(stroke.getKeyCode());
      } else {
        return null;
      }
    }
    return new Held(keys, button);
  }

  public Held and(Held more) {
    Set<Integer> all = new LinkedHashSet<>(keys);
    all.addAll(more.keys);
    return new Held(new ArrayList<>(all), Math.max(button, more.button));
  }

  /** What is left to say once an action has said its part. */
  public Held beyond(Action click) {
    Held implied = of(click);
    List<Integer> rest = new ArrayList<>(keys);
    rest.removeAll(implied.keys);
    return new Held(rest, button == implied.button ? MouseEvent.BUTTON1 : button);
  }

  /** The kind of single click that says most of it. */
  public Action click() {
    if (button != MouseEvent.BUTTON1) {
      return button == MouseEvent.BUTTON2 ? Action.MIDDLE_CLICK : Action.RIGHT_CLICK;
    }
    return Stream.of(Action.CTRL_CLICK, Action.SHIFT_CLICK, Action.ALT_CLICK)
        .filter(click -> keys.containsAll(of(click).keys))
        .findFirst()
        .orElse(Action.CLICK);
  }

  public boolean isNothing() {
    return keys.isEmpty() && button == MouseEvent.BUTTON1;
  }

  /** A step's value, which may be null, with these keys at its end. */
  public String after(String value) {
    if (isNothing()) {
      return value;
    }
    StringJoiner names = new StringJoiner("+", value == null ? WORD : value + " " + WORD, "");
    for (int key : keys) {
      int modifier = MODIFIER_KEYS.indexOf(key);
      names.add(
          modifier < 0 ? KeyNames.of(KeyStroke.getKeyStroke(key, 0)) : MODIFIERS.get(modifier));
    }
    if (button != MouseEvent.BUTTON1) {
      names.add(button == MouseEvent.BUTTON2 ? MIDDLE : RIGHT);
    }
    return names.toString();
  }

  int modifiers() {
    return keys.stream().mapToInt(Held::maskOf).reduce(0, (a, b) -> a | b);
  }

  static int maskOf(int key) {
    int modifier = MODIFIER_KEYS.indexOf(key);
    return modifier < 0 ? 0 : MASKS[modifier];
  }

  public static boolean isModifier(int key) {
    return maskOf(key) != 0;
  }
}
