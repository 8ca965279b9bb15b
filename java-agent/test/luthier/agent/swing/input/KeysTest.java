package luthier.agent.swing.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.event.KeyEvent;
import javax.swing.KeyStroke;
import luthier.agent.protocol.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
  @ParameterizedTest
  @CsvSource({
    "ctrl+S, ctrl+S",
    "CTRL s, ctrl+S",
    "ctrl+shift+f3, shift+ctrl+F3",
    "escape, ESCAPE",
    "alt + page_up, alt+PAGE_UP"
  })
  void aKeyHasManySpellingsAndOneName(String written, String name) {
    assertEquals(name, KeyNames.of(KeyNames.parse(written)));
    assertEquals(KeyNames.parse(written), KeyNames.parse(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ctrl", "hyper+S", "ctrl+nothing", "+", " + "})
  void whatIsNoKeyIsRefused(String written) {
    Refusal refusal = assertThrows(Refusal.class, () -> KeyNames.parse(written));
    assertEquals(
        "\"" + written + "\" is no key; write it like ctrl+S, F5 or ESCAPE", refusal.getMessage());
  }

  private static char typedBy(String name) {
    KeyStroke stroke = KeyNames.parse(name);
    return Keyboard.character(stroke.getKeyCode(), stroke.getModifiers());
  }

  @Test
  void aKeyTypesWhatItDoesInEveryLayout() {
    assertEquals('z', typedBy("Z"));
    assertEquals('Z', typedBy("shift+Z"));
    assertEquals(3, typedBy("ctrl+shift+C"));
    assertEquals('7', typedBy("7"));
    assertEquals('/', typedBy("DIVIDE"));
    assertEquals('\n', typedBy("shift+ENTER"));
  }

  @Test
  void anyOtherKeyTypesNothing() {
    assertEquals(KeyEvent.CHAR_UNDEFINED, typedBy("shift+7"));
    assertEquals(KeyEvent.CHAR_UNDEFINED, typedBy("F5"));
  }
}
