package luthier.agent.swing.record;

import static org.junit.jupiter.api.Assertions.assertEquals;

import luthier.agent.protocol.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RunningTestTest {
  private static String described() {
    Json input = new Json();
    return RunningTest.describeCurrent(input) + " " + input;
  }

  private String inSetUp;

  @BeforeEach
  void setUp() {
    inSetUp = described();
  }

  @Test
  void anInputIsGivenTheNameOfTheTestMethod() {
    assertEquals(
        "true {\"test\":\"RunningTestTest.anInputIsGivenTheNameOfTheTestMethod\"}", described());
  }

  @Test
  void anInputOfASetUpMethodPrepares() {
    assertEquals("true {\"prepares\":true}", inSetUp);
  }
}
