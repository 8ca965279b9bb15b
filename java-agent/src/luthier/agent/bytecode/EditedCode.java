package luthier.agent.bytecode;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Puts probes into one method, and moves all that refers to a position in its code.
 *
 * <p>A probe takes eight bytes. As that is a multiple of four, each switch keeps its padding, and
 * so every instruction its length.
 */
final class ProbedCode {
  private static final int PROBE_BYTES = 8;
  private static final int PROBE_STACK = 3;

  // The kinds of frames in a StackMapTable, and of the types in them.
  private static final int SAME_WITH_ONE_ITEM = 64;
  private static final int FAR_WITH_ONE_ITEM = 247;
  private static final int FAR_AND_SAME = 251;
  private static final int FULL = 255;
  private static final int OBJECT = 7;
  private static final int UNINITIALISED = 8;

  private final List<String> texts;
  private final int stack;
  private final int locals;
  private final ByteBuffer code;
  private final List<Integer> instructions;
  private final ByteBuffer handlers;

  /** What follows the handlers. */
  private final ByteBuffer attributes;

  private final BitSet blocks = new BitSet();

  /** The new position of each byte, or of the probe that is put before it. */
  private final int[] moved;

  /** {@code texts} are the constants of its class. */
  ProbedCode(byte[] attribute, List<String> texts) {
    this.texts = texts;
    attributes = ByteBuffer.wrap(attribute);
    stack = attributes.getChar();
    locals = attributes.getChar();
    code = ByteBuffer.wrap(ProbedClass.take(attributes, attributes.getInt()));
    handlers = ByteBuffer.wrap(ProbedClass.take(attributes, 8 * attributes.getChar()));
    instructions = Opcodes.positions(code);
    findBlocks();
    moved = new int[code.limit() + 1];
    for (int at = 1; at < moved.length; at++) {
      moved[at] = afterItsProbe(at - 1) + 1;
    }
  }

  private void findBlocks() {
    blocks.set(0);
    for (int at : instructions) {
      int opcode = Byte.toUnsignedInt(code.get(at));
      if (hasShortJump(opcode)) {
        blocks.set(at + code.getShort(at + 1));
        if (opcode != Opcodes.GOTO && opcode != Opcodes.JSR) {
          blocks.set(at + 3);
        }
      }
      for (int jump : longJumps(at)) {
        blocks.set(at + code.getInt(jump));
      }
    }
    for (int entry = 0; entry < handlers.limit(); entry += 8) {
      blocks.set(handlers.getChar(entry + 4));
    }
  }

  private static boolean hasShortJump(int opcode) {
    return Opcodes.within(opcode, Opcodes.IFEQ, Opcodes.JSR)
        || Opcodes.within(opcode, Opcodes.IFNULL, Opcodes.IFNONNULL);
  }

  /** Where an instruction stores offsets of four bytes. */
  private List<Integer> longJumps(int at) {
    if (Opcodes.isSwitch(code, at)) {
      return Opcodes.switchJumps(code, at);
    }
    List<Integer> jumps = new ArrayList<>();
    if (Byte.toUnsignedInt(code.get(at)) >= Opcodes.GOTO_W) {
      jumps.add(at + 1);
    }
    return jumps;
  }

  private int afterItsProbe(int at) {
    return moved[at] + (blocks.get(at) ? PROBE_BYTES : 0);
  }

  int probes() {
    return blocks.cardinality();
  }

  /** Whether a jump of two bytes will still reach from one end to the other. */
  boolean hasRoom() {
    return moved[code.limit()] <= Short.MAX_VALUE;
  }

  /** The arguments are constants: the array, and the first of a run with each probe's number. */
  byte[] write(int array, int firstNumber) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeShort(stack + PROBE_STACK);
    out.writeShort(locals);
    out.writeInt(moved[code.limit()]);
    out.write(instructionsWithProbes(array, firstNumber));
    out.writeShort(handlers.limit() / 8);
    for (int at = 0; at < handlers.limit(); at += 2) {
      boolean isTheType = at % 8 == 6;
      out.writeShort(isTheType ? handlers.getChar(at) : moved[handlers.getChar(at)]);
    }
    writeAttributes(out);
    return bytes.toByteArray();
  }

  private byte[] instructionsWithProbes(int array, int firstNumber) {
    ByteBuffer out = ByteBuffer.allocate(moved[code.limit()]);
    for (int at = 0, number = firstNumber; at < code.limit(); at++) {
      if (blocks.get(at)) {
        out.put((byte) Opcodes.GETSTATIC).putChar((char) array);
        out.put((byte) Opcodes.LDC_W).putChar((char) number++);
        out.put((byte) Opcodes.ICONST_1).put((byte) Opcodes.BASTORE);
      }
      out.put(code.get(at));
    }
    for (int at : instructions) {
      int now = afterItsProbe(at);
      if (hasShortJump(Byte.toUnsignedInt(code.get(at)))) {
        out.putShort(now + 1, (short) (moved[at + code.getShort(at + 1)] - now));
      }
      for (int jump : longJumps(at)) {
        out.putInt(now + jump - at, moved[at + code.getInt(jump)] - now);
      }
    }
    return out.array();
  }

  /** Others than these may hold positions too, and the JVM needs none of them. */
  private void writeAttributes(DataOutputStream out) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream kept = new DataOutputStream(bytes);
    int count = 0;
    for (int left = attributes.getChar(); left > 0; left--) {
      int name = attributes.getChar();
      byte[] body = ProbedClass.take(attributes, attributes.getInt());
      if (texts.get(name).equals("StackMapTable")) {
        body = movedFrames(ByteBuffer.wrap(body));
      } else if (texts.get(name).equals("LineNumberTable")) {
        moveLines(ByteBuffer.wrap(body));
      } else if (texts.get(name).equals("LocalVariableTable")) {
        moveVariables(ByteBuffer.wrap(body));
      } else {
        continue;
      }
      count++;
      kept.writeShort(name);
      kept.writeInt(body.length);
      kept.write(body);
    }
    out.writeShort(count);
    bytes.writeTo(out);
  }

  private void moveLines(ByteBuffer table) {
    for (int at = 2; at < table.limit(); at += 4) {
      table.putChar(at, (char) moved[table.getChar(at)]);
    }
  }

  private void moveVariables(ByteBuffer table) {
    for (int at = 2; at < table.limit(); at += 10) {
      int start = table.getChar(at);
      int end = start + table.getChar(at + 2);
      table.putChar(at, (char) moved[start]).putChar(at + 2, (char) (moved[end] - moved[start]));
    }
  }

  /** Each frame is written in a form that has two bytes for its distance from the last. */
  private byte[] movedFrames(ByteBuffer in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    int at = -1;
    int last = -1;
    for (int frames = copyWord(in, out); frames > 0; frames--) {
      int kind = Byte.toUnsignedInt(in.get());
      if (kind < FAR_WITH_ONE_ITEM) {
        at += 1 + kind % SAME_WITH_ONE_ITEM;
        kind = kind < SAME_WITH_ONE_ITEM ? FAR_AND_SAME : FAR_WITH_ONE_ITEM;
      } else {
        at += 1 + in.getChar();
      }
      out.writeByte(kind);
      out.writeShort(moved[at] - last - 1);
      last = moved[at];
      if (kind == FULL) {
        copyTypes(copyWord(in, out), in, out);
        copyTypes(copyWord(in, out), in, out);
      } else {
        copyTypes(kind == FAR_WITH_ONE_ITEM ? 1 : kind - FAR_AND_SAME, in, out);
      }
    }
    return bytes.toByteArray();
  }

  private void copyTypes(int count, ByteBuffer in, DataOutputStream out) throws IOException {
    for (int left = count; left > 0; left--) {
      int type = in.get();
      out.writeByte(type);
      if (type == OBJECT) {
        copyWord(in, out);
      } else if (type == UNINITIALISED) {
        // It names the very instruction that made the object.
        out.writeShort(afterItsProbe(in.getChar()));
      }
    }
  }

  private static int copyWord(ByteBuffer in, DataOutputStream out) throws IOException {
    int word = in.getChar();
    out.writeShort(word);
    return word;
  }
}
