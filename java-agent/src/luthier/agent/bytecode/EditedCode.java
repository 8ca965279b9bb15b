package luthier.agent.bytecode;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Puts instructions into one method, and moves all that refers to a position in its code.
 *
 * <p>Each insertion is a multiple of four bytes long. So each switch keeps its padding, and every
 * instruction its length.
 */
final class EditedCode {
  static final int PROBE_BYTES = 8;

  /** The most that an insertion adds to the stack. */
  private static final int ADDED_STACK = 3;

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
  private final ByteBuffer handlers;

  /** The whole attribute, read as far as the end of the handlers. */
  private final ByteBuffer attributes;

  private List<Integer> instructions;

  /** By the position of the instruction that each goes before. */
  private final TreeMap<Integer, byte[]> insertions = new TreeMap<>();

  private int addedBytes;

  /** For each position, how many bytes are inserted at earlier ones. */
  private int[] shifts;

  /** {@code texts} are the constants of its class. */
  EditedCode(byte[] attribute, List<String> texts) {
    this.texts = texts;
    attributes = ByteBuffer.wrap(attribute);
    stack = attributes.getChar();
    locals = attributes.getChar();
    code = ByteBuffer.wrap(EditedClass.take(attributes, attributes.getInt()));
    handlers = ByteBuffer.wrap(EditedClass.take(attributes, 8 * attributes.getChar()));
  }

  /** The position of each. */
  List<Integer> instructions() {
    if (instructions == null) {
      instructions = Opcodes.positions(code);
    }
    return instructions;
  }

  int opcodeAt(int at) {
    return Byte.toUnsignedInt(code.get(at));
  }

  int constantAt(int at) {
    return code.getChar(at + 1);
  }

  /** The positions at which a block begins. */
  BitSet blocks() {
    BitSet blocks = new BitSet();
    blocks.set(0);
    for (int at : instructions()) {
      int opcode = opcodeAt(at);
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
    return blocks;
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
    boolean isFar = opcodeAt(at) >= Opcodes.GOTO_W;
    return isFar ? Collections.singletonList(at + 1) : Collections.emptyList();
  }

  /** They go after what is already inserted there. A jump to that position leads to them. */
  void insert(int at, byte[] added) {
    byte[] earlier = insertions.getOrDefault(at, new byte[0]);
    byte[] both = Arrays.copyOf(earlier, earlier.length + added.length);
    System.arraycopy(added, 0, both, earlier.length, added.length);
    insertions.put(at, both);
    addedBytes += added.length;
  }

  void takeBackAll() {
    insertions.clear();
    addedBytes = 0;
  }

  /** Whether, with so many more bytes, a jump of two bytes still reaches from end to end. */
  boolean hasRoomFor(int bytes) {
    return code.limit() + addedBytes + bytes <= Short.MAX_VALUE;
  }

  /** The new position of a byte, or of what is inserted before it. */
  private int moved(int at) {
    return at + shifts[at];
  }

  /** The new position of the instruction itself. */
  private int afterItsInsertion(int at) {
    return at + shifts[at + 1];
  }

  /** The attribute with all insertions. */
  byte[] write() throws IOException {
    if (insertions.isEmpty()) {
      return attributes.array();
    }
    byte[] newCode = withInsertions();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeShort(stack + ADDED_STACK);
    out.writeShort(locals);
    out.writeInt(newCode.length);
    out.write(newCode);
    out.writeShort(handlers.limit() / 8);
    for (int at = 0; at < handlers.limit(); at += 2) {
      boolean isTheType = at % 8 == 6;
      out.writeShort(isTheType ? handlers.getChar(at) : moved(handlers.getChar(at)));
    }
    writeAttributes(out);
    return bytes.toByteArray();
  }

  private byte[] withInsertions() {
    ByteBuffer out = ByteBuffer.allocate(code.limit() + addedBytes);
    shifts = new int[code.limit() + 1];
    int from = 0;
    for (Map.Entry<Integer, byte[]> insertion : insertions.entrySet()) {
      int at = insertion.getKey();
      Arrays.fill(shifts, from + 1, at + 1, out.position() - from);
      out.put(code.array(), from, at - from).put(insertion.getValue());
      from = at;
    }
    Arrays.fill(shifts, from + 1, shifts.length, addedBytes);
    out.put(code.array(), from, code.limit() - from);

    for (int at : instructions()) {
      int now = afterItsInsertion(at);
      if (hasShortJump(opcodeAt(at))) {
        out.putShort(now + 1, (short) (moved(at + code.getShort(at + 1)) - now));
      }
      for (int jump : longJumps(at)) {
        out.putInt(now + jump - at, moved(at + code.getInt(jump)) - now);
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
      byte[] body = EditedClass.take(attributes, attributes.getInt());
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
      table.putChar(at, (char) moved(table.getChar(at)));
    }
  }

  private void moveVariables(ByteBuffer table) {
    for (int at = 2; at < table.limit(); at += 10) {
      int start = table.getChar(at);
      int end = start + table.getChar(at + 2);
      table.putChar(at, (char) moved(start)).putChar(at + 2, (char) (moved(end) - moved(start)));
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
      out.writeShort(moved(at) - last - 1);
      last = moved(at);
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
        out.writeShort(afterItsInsertion(in.getChar()));
      }
    }
  }

  private static int copyWord(ByteBuffer in, DataOutputStream out) throws IOException {
    int word = in.getChar();
    out.writeShort(word);
    return word;
  }
}
