package luthier.agent.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The JVM's instructions, as far as this package tells them apart. */
final class Opcodes {
  static final int ICONST_M1 = 2;
  static final int ICONST_0 = 3;
  static final int ICONST_1 = 4;
  static final int ICONST_5 = 8;
  static final int BIPUSH = 16;
  static final int SIPUSH = 17;
  static final int LDC = 18;
  static final int LDC_W = 19;
  static final int LDC2_W = 20;
  static final int ILOAD = 21;
  static final int ALOAD = 25;
  static final int ILOAD_0 = 26;
  static final int ALOAD_3 = 45;
  static final int ISTORE = 54;
  static final int ASTORE = 58;
  static final int ISTORE_0 = 59;
  static final int ASTORE_3 = 78;
  static final int BASTORE = 84;
  static final int POP = 87;
  static final int DUP = 89;
  static final int IINC = 132;
  static final int LCMP = 148;
  static final int DCMPG = 152;
  static final int IFEQ = 153;
  static final int IFNE = 154;
  static final int IFLE = 158;
  static final int IF_ICMPEQ = 159;
  static final int IF_ICMPNE = 160;
  static final int IF_ICMPLE = 164;
  static final int IF_ACMPEQ = 165;
  static final int IF_ACMPNE = 166;
  static final int GOTO = 167;
  static final int JSR = 168;
  static final int RET = 169;
  static final int TABLESWITCH = 170;
  static final int LOOKUPSWITCH = 171;
  static final int IRETURN = 172;
  static final int RETURN = 177;
  static final int GETSTATIC = 178;
  static final int PUTSTATIC = 179;
  static final int GETFIELD = 180;
  static final int PUTFIELD = 181;
  static final int INVOKEVIRTUAL = 182;
  static final int INVOKESPECIAL = 183;
  static final int INVOKESTATIC = 184;
  static final int INVOKEINTERFACE = 185;
  static final int INVOKEDYNAMIC = 186;
  static final int NEW = 187;
  static final int NEWARRAY = 188;
  static final int ANEWARRAY = 189;
  static final int ATHROW = 191;
  static final int CHECKCAST = 192;
  static final int INSTANCEOF = 193;
  static final int WIDE = 196;
  static final int MULTIANEWARRAY = 197;
  static final int IFNULL = 198;
  static final int IFNONNULL = 199;
  static final int GOTO_W = 200;

  private Opcodes() {}

  static boolean within(int opcode, int first, int last) {
    return opcode >= first && opcode <= last;
  }

  /** The bytes that the instruction at a position takes, unless it is a switch. */
  static int length(ByteBuffer code, int at) {
    int opcode = Byte.toUnsignedInt(code.get(at));
    if (opcode == WIDE) {
      return Byte.toUnsignedInt(code.get(at + 1)) == IINC ? 6 : 4;
    } else if (opcode == INVOKEINTERFACE || opcode == INVOKEDYNAMIC || opcode >= GOTO_W) {
      return 5;
    } else if (opcode == MULTIANEWARRAY) {
      return 4;
    }
    boolean hasLocal = within(opcode, ILOAD, ALOAD) || within(opcode, ISTORE, ASTORE);
    if (hasLocal || opcode == BIPUSH || opcode == LDC || opcode == RET || opcode == NEWARRAY) {
      return 2;
    }
    boolean hasWord =
        within(opcode, SIPUSH, LDC2_W)
            || within(opcode, IFEQ, JSR)
            || within(opcode, GETSTATIC, ANEWARRAY)
            || within(opcode, CHECKCAST, INSTANCEOF)
            || within(opcode, IFNULL, IFNONNULL);
    return hasWord || opcode == IINC ? 3 : 1;
  }

  /** The position of each instruction of a method. */
  static List<Integer> positions(ByteBuffer code) {
    List<Integer> positions = new ArrayList<>();
    for (int at = 0; at < code.limit(); ) {
      positions.add(at);
      List<Integer> jumps = isSwitch(code, at) ? switchJumps(code, at) : null;
      at = jumps == null ? at + length(code, at) : endOfSwitch(jumps);
    }
    return positions;
  }

  static boolean isSwitch(ByteBuffer code, int at) {
    return within(Byte.toUnsignedInt(code.get(at)), TABLESWITCH, LOOKUPSWITCH);
  }

  /** With no case, only the number of cases follows the default's offset. */
  private static int endOfSwitch(List<Integer> jumps) {
    return jumps.get(jumps.size() - 1) + (jumps.size() == 1 ? 8 : 4);
  }

  /** Where the offsets of a switch are stored, that of its default first. */
  static List<Integer> switchJumps(ByteBuffer code, int at) {
    boolean isTable = Byte.toUnsignedInt(code.get(at)) == TABLESWITCH;
    int table = (at + 4) & ~3;
    int first = code.getInt(table + 4);
    int cases = isTable ? code.getInt(table + 8) - first + 1 : first;
    List<Integer> jumps = new ArrayList<>();
    jumps.add(table);
    for (int number = 0; number < cases; number++) {
      jumps.add(table + 12 + (isTable ? 4 : 8) * number);
    }
    return jumps;
  }

  /** Where a switch goes for a key, or everywhere that it may go if the key is null. */
  static List<Integer> switchTargets(ByteBuffer code, int at, Integer key) {
    boolean isTable = Byte.toUnsignedInt(code.get(at)) == TABLESWITCH;
    // The operands begin at the next multiple of four, with the default's offset. A table goes on
    // with its lowest key, its highest key and the offsets. A lookup goes on with the number of its
    // cases, and a key and an offset for each.
    List<Integer> jumps = switchJumps(code, at);
    int table = jumps.get(0);
    List<Integer> targets = new ArrayList<>();
    for (int number = 0; number < jumps.size() - 1; number++) {
      int jump = jumps.get(number + 1);
      int own = isTable ? code.getInt(table + 4) + number : code.getInt(jump - 4);
      if (key == null || key == own) {
        targets.add(at + code.getInt(jump));
      }
    }
    if (key == null || targets.isEmpty()) {
      targets.add(at + code.getInt(table));
    }
    return targets;
  }

  /** How many local variables each parameter of a method takes. */
  static List<Integer> parameterSizes(String descriptor) {
    List<Integer> sizes = new ArrayList<>();
    for (int at = 1; descriptor.charAt(at) != ')'; at++) {
      sizes.add(descriptor.charAt(at) == 'J' || descriptor.charAt(at) == 'D' ? 2 : 1);
      while (descriptor.charAt(at) == '[') {
        at++;
      }
      if (descriptor.charAt(at) == 'L') {
        at = descriptor.indexOf(';', at);
      }
    }
    return sizes;
  }
}
