package luthier.agent.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** An instruction of a method, for those who read code in its order and follow no jump. */
final class Instruction {
  final int opcode;

  /** The field or method that it names, or null. */
  final ClassFile.Call member;

  /** The string or number that it pushes, or null. */
  final Object literal;

  private Instruction(ClassFile file, ByteBuffer code, int at) {
    opcode = Byte.toUnsignedInt(code.get(at));
    boolean hasAMember = Opcodes.within(opcode, Opcodes.GETSTATIC, Opcodes.INVOKEINTERFACE);
    member = hasAMember ? file.member(code.getChar(at + 1)) : null;
    if (Opcodes.within(opcode, Opcodes.ICONST_M1, Opcodes.ICONST_5)) {
      literal = opcode - Opcodes.ICONST_0;
    } else if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
      literal = opcode == Opcodes.BIPUSH ? (int) code.get(at + 1) : (int) code.getShort(at + 1);
    } else if (Opcodes.within(opcode, Opcodes.LDC, Opcodes.LDC2_W)) {
      boolean isNarrow = opcode == Opcodes.LDC;
      literal =
          file.literal(isNarrow ? Byte.toUnsignedInt(code.get(at + 1)) : code.getChar(at + 1));
    } else {
      literal = null;
    }
  }

  static List<Instruction> allOf(ClassFile.Body body) {
    ByteBuffer code = ByteBuffer.wrap(body.code);
    List<Instruction> all = new ArrayList<>();
    Opcodes.positions(code).forEach(at -> all.add(new Instruction(body.file(), code, at)));
    return all;
  }

  boolean readsAField() {
    return opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
  }

  boolean writesAField() {
    return opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
  }

  boolean isACall() {
    return Opcodes.within(opcode, Opcodes.INVOKEVIRTUAL, Opcodes.INVOKEINTERFACE);
  }

  /** Such as {@code Editor.document}, as {@link WidgetTraits} names fields too. */
  String field() {
    return CallList.simple(member.owner) + "." + member.name;
  }
}
