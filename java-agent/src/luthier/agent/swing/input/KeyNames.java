package luthier.agent.swing.input;

import java.util.Locale;
import javax.swing.KeyStroke;
import luthier.agent.protocol.Refusal;

/** Keys as a test writes them, such as {@code ctrl+S} or {@code shift F3}. */
public final class KeyNames {

  private KeyNames() {}

  /** Refuses a name that is no key's. */
  public static KeyStroke parse(String keys) {
    // Swing wants the modifiers in lower case and the key in upper case.
    String[] words = keys.trim().toLowerCase(Locale.ROOT).split("[+\\s]+");
    if (words.length > 0) {
      words[words.length - 1] = words[words.length - 1].toUpperCase(Locale.ROOT);
    }
    KeyStroke stroke = KeyStroke.getKeyStroke(String.join(" ", words));
    if (stroke == null) {
      throw new Refusal("\"" + keys + "\" is no key; write it like ctrl+S, F5 or ESCAPE");
    }
    return stroke;
  }

  /** The name that {@link #parse} reads. It is empty for null. */
  public static String of(KeyStroke stroke) {
    return stroke == null
        ? ""
        : stroke.toString().replaceFirst("(pressed|released|typed) ", "").replace(' ', '+');
  }
}
