package driver;

import custom.Keypad;
import java.awt.Component;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Tells Luthier the name and place of each key of a {@link Keypad}. */
public final class KeypadDriver implements Function<Component, Map<String, Rectangle>> {
  @Override
  public Map<String, Rectangle> apply(Component component) {
    if (!(component instanceof Keypad)) {
      return null; // Left to the other drivers.
    }
    Keypad keypad = (Keypad) component;
    Map<String, Rectangle> parts = new LinkedHashMap<>();
    for (String key : keypad.keys()) {
      parts.put(key, keypad.boundsOf(key));
    }
    return parts;
  }
}
