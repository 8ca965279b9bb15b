package luthier.agent.bytecode;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A class with a probe at the start of each block of its code. A probe sets its own element of a
 * static array of bytes. It calls nothing and adds no member, so the app cannot see it.
 */
public final class ProbedClass {
  private static final int MOST_CONSTANTS = 0xffff;

  private final ByteBuffer in;
  private final List<String> texts;
  private final int firstProbe;
  private final ByteArrayOutputStream addedConstants = new ByteArrayOutputStream();
  private final DataOutputStream constants = new DataOutputStream(addedConstants);
  private final ByteArrayOutputStream rest = new ByteArrayOutputStream();
  private final DataOutputStream out = new DataOutputStream(rest);
  private final int endOfConstants;
  private final int array;
  private int nextConstant;
  private int probes;

  /** The probes set the elements from {@code firstProbe} on, in the field {@code owner.name}. */
  public ProbedClass(byte[] original, String owner, String name, int firstProbe)
      throws IOException {
    ClassFile file = new ClassFile(new ByteArrayInputStream(original));
    this.firstProbe = firstProbe;
    in = ByteBuffer.wrap(original);
    texts = file.names();
    nextConstant = texts.size();
    endOfConstants = file.endOfConstants;
    int type = addConstant(ClassFile.CLASS, addText(owner));
    int member = addConstant(ClassFile.NAME_AND_TYPE, addText(name), addText("[B"));
    array = addConstant(ClassFile.FIELD, type, member);

    take(in, endOfConstants);
    out.write(take(in, 6)); // The access flags, the class and its superclass.
    out.write(take(in, 2 * copyWord())); // Its interfaces.
    copyMembers(); // Its fields.
    copyMembers(); // Its methods.
    out.write(take(in, in.remaining()));
  }

  public int probes() {
    return probes;
  }

  public byte[] bytes() {
    int added = addedConstants.size() + rest.size();
    ByteBuffer whole = ByteBuffer.allocate(endOfConstants + added);
    whole.put(in.array(), 0, endOfConstants).putChar(8, (char) nextConstant);
    return whole.put(addedConstants.toByteArray()).put(rest.toByteArray()).array();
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

  private void copyMembers() throws IOException {
    for (int members = copyWord(); members > 0; members--) {
      out.write(take(in, 6)); // Its flags, name and descriptor.
      for (int attributes = copyWord(); attributes > 0; attributes--) {
        boolean isCode = texts.get(copyWord()).equals("Code");
        byte[] body = take(in, in.getInt());
        byte[] written = isCode ? withProbes(body) : body;
        out.writeInt(written.length);
        out.write(written);
      }
    }
  }

  /** A method for whose probes there is no room stays as it is. */
  private byte[] withProbes(byte[] attribute) throws IOException {
    ProbedCode code = new ProbedCode(attribute, texts);
    if (!code.hasRoom() || nextConstant + code.probes() > MOST_CONSTANTS) {
      return attribute;
    }
    int firstNumber = nextConstant;
    for (int left = code.probes(); left > 0; left--) {
      int number = firstProbe + probes++;
      addConstant(ClassFile.INTEGER, number >>> 16, number);
    }
    return code.write(array, firstNumber);
  }

  private int addText(String text) throws IOException {
    constants.writeByte(ClassFile.UTF8);
    constants.writeUTF(text);
    return nextConstant++;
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
