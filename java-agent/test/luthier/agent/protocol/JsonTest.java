package luthier.agent.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class JsonTest {
  @Test
  void emptyMembersAreLeftOutButZeroAndAnEmptyListAreNot() {
    Json json =
        new Json().put("a", null).put("b", false).put("c", "").put("d", 0).put("e", List.of());
    assertEquals("{\"d\":0,\"e\":[]}", Json.of(json));
  }

  @Test
  void anEmptyValueTakesAnEarlierOneOut() {
    assertEquals("{}", Json.of(new Json().put("a", true).put("a", false)));
  }

  @Test
  void aValueThatWasTypedIsKeptEvenIfEmpty() {
    Json json = new Json();
    json.putEvenIfEmpty(InputField.VALUE, "");
    assertEquals("{\"value\":\"\"}", Json.of(json));
  }

  @Test
  void quotesBackslashesAndControlCharactersAreEscaped() {
    assertEquals("\"\\\"\\\\é\"", Json.of("\"\\é"));
    assertEquals("\"\\u0000\\u000f\\u0010\\u001f \"", Json.of("\0\017\020\037 "));
  }

  @Test
  void theProtocolsConstantsAreWrittenAsTheirWords() {
    Json json =
        new Json()
            .put(NodeField.ROLE, Role.READ_ONLY_TEXT)
            .put(NodeField.ACTIONS, List.of(Action.RIGHT_CLICK));
    assertEquals("{\"role\":\"read-only text\",\"actions\":[\"right-click\"]}", Json.of(json));
  }
}
