package luthier.agent.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpcodesTest {
  /** A switch at position 1, and so with two bytes of padding. */
  private static ByteBuffer switchWith(int opcode, int... operands) {
    ByteBuffer code = ByteBuffer.allocate(4 + 4 * operands.length).put(1, (byte) opcode);
    code.position(4).asIntBuffer().put(operands);
    return code;
  }

  @Test
  void longsAndDoublesTakeTwoSlotsButArraysOfThemOne() {
    assertEquals(List.of(), Opcodes.parameterSizes("()J"));
    assertEquals(List.of(1, 2, 1, 1, 1, 2), Opcodes.parameterSizes("(IJ[[DLa/JD;[La/B;D)V"));
  }

  @Test
  void aTableSwitchGoesToItsCaseOrItsDefault() {
    ByteBuffer code = switchWith(Opcodes.TABLESWITCH, 90, -1, 0, 10, 20);
    assertEquals(List.of(11), Opcodes.switchTargets(code, 1, -1));
    assertEquals(List.of(91), Opcodes.switchTargets(code, 1, 1));
    assertEquals(List.of(11, 21, 91), Opcodes.switchTargets(code, 1, null));
  }

  @Test
  void aLookupSwitchDoesTheSame() {
    ByteBuffer code = switchWith(Opcodes.LOOKUPSWITCH, 90, 2, 5, 10, 1000, 20);
    assertEquals(List.of(21), Opcodes.switchTargets(code, 1, 1000));
    assertEquals(List.of(91), Opcodes.switchTargets(code, 1, 6));
    assertEquals(List.of(11, 21, 91), Opcodes.switchTargets(code, 1, null));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, 1",
    "16, 0, 2",
    "18, 0, 2",
    "19, 0, 3",
    "132, 0, 3",
    "169, 0, 2",
    "185, 0, 5",
    "188, 0, 2",
    "190, 0, 1",
    "196, 21, 4",
    "196, 132, 6",
    "197, 0, 4",
    "199, 0, 3",
    "201, 0, 5"
  })
  void anInstructionHasTheLengthThatTheJvmSpecifies(int opcode, int next, int length) {
    assertEquals(
        length, Opcodes.length(ByteBuffer.wrap(new byte[] {(byte) opcode, (byte) next}), 0));
  }
}
