package luthier.agent.bytecode;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts instructions into the methods of a class, or a whole method. */
final class EditedClass {
  private static final int MOST_CONSTANTS = 0xffff;

  /** Says what goes into each method. */
  interface Plan {
    void insertInto(EditedCode code, ClassFile.Body method) throws IOException;
  }

  final ClassFile file;

  private final ByteBuffer in;
  private final List<String> texts;
  private final ByteArrayOutputStream addedConstants = new ByteArrayOutputStream();
  private final DataOutputStream constants = new DataOutputStream(addedConstants);
  private final Map<ClassFile.Call, Integer> addedMembers = new HashMap<>();
  private final ByteArrayOutputStream rest = new ByteArrayOutputStream();
  private final DataOutputStream out = new DataOutputStream(rest);
  private int nextConstant;
  private int nextBody;

  EditedClass(byte[] original) throws IOException {
    file = new ClassFile(new ByteArrayInputStream(original));
    in = ByteBuffer.wrap(original);
    texts = file.names();
    nextConstant = texts.size();
  }

  /** The class with what the plan inserts. It has no new member, so the app cannot see that. */
  byte[] write(Plan plan) throws IOException {
    copyUpToTheMethods();
    copyMembers(plan);
    return withTheRest();
  }

  /** The class with a public method that has this Code attribute, in place of any like it. */
  byte[] writeWithMethod(String name, String descriptor, byte[] code) throws IOException {
    copyUpToTheMethods();
    List<byte[]> others = new ArrayList<>();
    for (int methods = in.getChar(); methods > 0; methods--) {
      int start = in.position();
      in.getChar(); // Its flags.
      String ownName = texts.get(in.getChar());
      boolean isReplaced = texts.get(in.getChar()).equals(descriptor) && ownName.equals(name);
      for (int attributes = in.getChar(); attributes > 0; attributes--) {
        in.getChar(); // Its name.
        take(in, in.getInt());
      }
      if (!isReplaced) {
        others.add(Arrays.copyOfRange(in.array(), start, in.position()));
      }
    }
    out.writeShort(others.size() + 1);
    for (byte[] other : others) {
      out.write(other);
    }
    int attributes = 1;
    for (int word :
        new int[] {
          Modifier.PUBLIC, addText(name), addText(descriptor), attributes, addText("Code")
        }) {
      out.writeShort(word);
    }
    out.writeInt(code.length);
    out.write(code);
    return withTheRest();
  }

  private void copyUpToTheMethods() throws IOException {
    take(in, file.endOfConstants);
    out.write(take(in, 6)); // The access flags, the class and its superclass.
    out.write(take(in, 2 * copyWord())); // Its interfaces.
    copyMembers(null); // Its fields, which have no code.
  }

  private byte[] withTheRest() throws IOException {
    out.write(take(in, in.remaining()));

    int added = addedConstants.size() + rest.size();
    ByteBuffer whole = ByteBuffer.allocate(file.endOfConstants + added);
    whole.put(in.array(), 0, file.endOfConstants).putChar(8, (char) nextConstant);
    return whole.put(addedConstants.toByteArray()).put(rest.toByteArray()).array();
  }

  /** Instructions that set an element of a static array of bytes to 1. They call nothing. */
  byte[] probe(ClassFile.Call array, int number) throws IOException {
    return ByteBuffer.allocate(EditedCode.PROBE_BYTES)
        .put((byte) Opcodes.GETSTATIC)
        .putChar((char) member(ClassFile.FIELD, array))
        .put((byte) Opcodes.LDC_W)
        .putChar((char) addConstant(ClassFile.INTEGER, number >>> 16, number))
        .put((byte) Opcodes.ICONST_1)
        .put((byte) Opcodes.BASTORE)
        .array();
  }

  /** The call of a static method between other instructions, filled up to a multiple of four. */
  byte[] call(byte[] before, ClassFile.Call method, byte[] after) throws IOException {
    int length = before.length + 3 + after.length;
    return ByteBuffer.allocate((length + 3) & ~3)
        .put(before)
        .put((byte) Opcodes.INVOKESTATIC)
        .putChar((char) member(ClassFile.METHOD, method))
        .put(after)
        .array();
  }

  static byte[] take(ByteBuffer from, int length) {
    byte[] bytes = new byte[length];
    from.get(bytes);
    return bytes;
  }

  private int copyWord() throws IOException {
    int word = in.getChar();
    out.writeShort(word);
    return word;
  }

  private void copyMembers(Plan plan) throws IOException {
    for (int members = copyWord(); members > 0; members--) {
      out.write(take(in, 6)); // Its flags, name and descriptor.
      for (int attributes = copyWord(); attributes > 0; attributes--) {
        boolean isCode = texts.get(copyWord()).equals("Code");
        byte[] body = take(in, in.getInt());
        if (isCode) {
          EditedCode code = new EditedCode(body, texts);
          plan.insertInto(code, file.bodies.get(nextBody++));
          body = code.write();
        }
        out.writeInt(body.length);
        out.write(body);
      }
    }
  }

  private int member(int tag, ClassFile.Call member) throws IOException {
    Integer known = addedMembers.get(member);
    if (known == null) {
      int type = addConstant(ClassFile.CLASS, addText(member.owner));
      int name = addText(member.name);
      int nameAndType = addConstant(ClassFile.NAME_AND_TYPE, name, addText(member.descriptor));
      known = addConstant(tag, type, nameAndType);
      addedMembers.put(member, known);
    }
    return known;
  }

  private int addText(String text) throws IOException {
    int index = addConstant(ClassFile.UTF8);
    constants.writeUTF(text);
    return index;
  }

  private int addConstant(int tag, int... words) throws IOException {
    if (nextConstant == MOST_CONSTANTS) {
      throw new IOException("the class has no room for more constants");
    }
    constants.writeByte(tag);
    for (int word : words) {
      constants.writeShort(word);
    }
    return nextConstant++;
  }
}
