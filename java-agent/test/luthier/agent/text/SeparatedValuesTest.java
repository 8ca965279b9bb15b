package luthier.agent.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparatedValuesTest {
  @Test
  void partsAreTrimmedAndEmptyOnesKept() {
    assertEquals(List.of("a", "", "b c", ""), SeparatedValues.split(" a || b c |", '|'));
  }

  @Test
  void aBackslashAtTheEndStandsForItself() {
    assertEquals(List.of("a\\"), SeparatedValues.split("a\\", '|'));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a > b", "C:\\", "\\>", ">>", "a|b"})
  void anEscapedNameIsOnePart(String name) {
    assertEquals(
        List.of(name, "next"),
        SeparatedValues.split(SeparatedValues.escape(name, '>') + " > next", '>'));
  }
}
