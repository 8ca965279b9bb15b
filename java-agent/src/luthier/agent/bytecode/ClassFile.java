package luthier.agent.bytecode;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import luthier.agent.footprint.Uses;

/** As much of a compiled class as tells which names it uses and what its methods do. */
public final class ClassFile {
  static final int UTF8 = 1;
  static final int INTEGER = 3;
  static final int CLASS = 7;
  static final int FIELD = 9;
  static final int METHOD = 10;
  static final int NAME_AND_TYPE = 12;
  private static final int FLOAT = 4;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int STRING = 8;
  private static final int INTERFACE_METHOD = 11;
  private static final int METHOD_HANDLE = 15;
  private static final int CALL_SITE = 18;

  /** By tag, how many 16-bit words follow it. A method handle has one byte more. */
  private static final int[] WORDS = {
    0, 0, 0, 2, 2, 4, 4, 1, 1, 2, 2, 2, 2, 0, 0, 1, 1, 2, 2, 1, 1
  };

  private static final int ICONST_0 = 0x03;
  private static final int ICONST_5 = 0x08;
  private static final int BIPUSH = 0x10;
  private static final int SIPUSH = 0x11;
  private static final int GETFIELD = 0xb4;
  private static final int INVOKEVIRTUAL = 0xb6;
  private static final int INVOKEDYNAMIC = 0xba;

  /** A method that is called, or a field. Its owner is written as {@code java/awt/Button}. */
  public static final class Call {
    public final String owner;
    public final String name;
    final String descriptor;

    Call(String owner, String name, String descriptor) {
      this.owner = owner;
      this.name = name;
      this.descriptor = descriptor;
    }

    /** Of a method of the agent, such as {@code footprint/Uses.reads}. */
    static Call ofTheAgent(String hook, String descriptor) {
      int dot = hook.indexOf('.');
      return new Call(
          "luthier/agent/" + hook.substring(0, dot), hook.substring(dot + 1), descriptor);
    }
  }

  /** A method that has code. */
  final class Body {
    final String name;
    final String descriptor;
    final int flags;
    final byte[] code;

    private Body(String name, String descriptor, int flags, byte[] code) {
      this.name = name;
      this.descriptor = descriptor;
      this.flags = flags;
      this.code = code;
    }

    ClassFile file() {
      return ClassFile.this;
    }
  }

  final String name;

  /** Null for {@code Object}. */
  final String superclass;

  final List<Body> bodies = new ArrayList<>();

  /** How many bytes the file has before the end of its constants. */
  int endOfConstants = 10;

  private final int[] tags;
  private final String[] texts;
  private final int[][] entries;
  private final List<int[]> bootstrapArguments = new ArrayList<>();

  /** Closes the stream, which is null for a class that has no file. */
  public ClassFile(InputStream file) throws IOException {
    if (file == null) {
      throw new IOException("the class has no file");
    }
    try (DataInputStream in = new DataInputStream(new BufferedInputStream(file))) {
      in.readLong(); // The magic number and the version.
      tags = new int[in.readUnsignedShort()];
      texts = new String[tags.length];
      entries = new int[tags.length][];
      readConstants(in);
      int[] header = words(in, 3); // The access flags, the class and its superclass.
      name = className(header[1]);
      superclass = header[2] == 0 ? null : className(header[2]);
      words(in, in.readUnsignedShort()); // Its interfaces.
      readMembers(in); // Its fields.
      readMembers(in); // Its methods.
      readAttributes(in, null);
    }
  }

  /** The app has not used a class just because the agent reads it, so no footprint shows this. */
  public static ClassFile of(ClassLoader loader, String name) throws IOException {
    Uses.beginTheAgentsOwn();
    try {
      return new ClassFile(loader.getResourceAsStream(name + ".class"));
    } finally {
      Uses.endTheAgentsOwn();
    }
  }

  static ClassFile of(Class<?> type) throws IOException {
    ClassLoader loader = type.getClassLoader();
    String name = type.getName().replace('.', '/');
    return of(loader == null ? ClassLoader.getSystemClassLoader() : loader, name);
  }

  List<String> names() {
    return Arrays.asList(texts);
  }

  List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    for (int index = 1; index < tags.length; index++) {
      addCalls(index, calls);
    }
    return calls;
  }

  /**
   * What the methods of a name call, or make a lambda of. Instructions are not told from operands,
   * so now and then there is one call too many.
   */
  public List<Call> callsOf(String method) {
    List<Call> calls = new ArrayList<>();
    for (Body body : bodies) {
      byte[] code = body.code;
      for (int at = 0; body.name.equals(method) && at + 2 < code.length; at++) {
        int opcode = Byte.toUnsignedInt(code[at]);
        int index = ByteBuffer.wrap(code).getChar(at + 1);
        if (opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC && index < tags.length) {
          addCalls(index, calls);
        }
      }
    }
    return calls;
  }

  /**
   * The fields that the methods of a name read, and each call whose answer they go on to use with a
   * small constant, as in {@code getButton 2}. It errs as {@link #callsOf} does.
   */
  List<String> readingsOf(String method) {
    List<String> readings = new ArrayList<>();
    for (Body body : bodies) {
      ByteBuffer code = ByteBuffer.wrap(body.code);
      for (int at = 0; body.name.equals(method) && at + 5 < code.limit(); at++) {
        int opcode = Byte.toUnsignedInt(code.get(at));
        int index = code.getChar(at + 1);
        int tag = index < tags.length ? tags[index] : 0;
        if (opcode == GETFIELD && tag == FIELD) {
          readings.add(member(index).name);
        } else if (opcode == INVOKEVIRTUAL && tag == METHOD) {
          readings.add(member(index).name + " " + constantAt(code, at + 3));
        }
      }
    }
    return readings;
  }

  /** -1 if the instruction pushes no small constant. */
  private static int constantAt(ByteBuffer code, int at) {
    int opcode = code.get(at);
    if (opcode == BIPUSH) {
      return code.get(at + 1);
    } else if (opcode == SIPUSH) {
      return code.getShort(at + 1);
    }
    return opcode >= ICONST_0 && opcode <= ICONST_5 ? opcode - ICONST_0 : -1;
  }

  String className(int index) {
    return texts[entries[index][0]];
  }

  /** A field, a method or a call site, of which the last has no owner. */
  Call member(int index) {
    int[] entry = entries[index];
    int[] member = entries[entry[1]];
    String owner = tags[index] == CALL_SITE ? "" : className(entry[0]);
    return new Call(owner, texts[member[0]], texts[member[1]]);
  }

  /** A string or an int as itself, a class as its name, and any other number as its bits. */
  Object constant(int index) {
    int[] entry = entries[index];
    if (tags[index] == STRING || tags[index] == CLASS) {
      return texts[entry[0]];
    } else if (tags[index] == INTEGER) {
      return entry[0] << 16 | entry[1];
    }
    return tags[index] < CLASS ? Arrays.toString(entry) : null;
  }

  /** A string or a number as itself, and null for any other constant. */
  Object literal(int index) {
    long bits = 0;
    for (int word : entries[index]) {
      bits = bits << 16 | word;
    }
    switch (tags[index]) {
      case STRING:
      case INTEGER:
        return constant(index);
      case LONG:
        return bits;
      case FLOAT:
        return Float.intBitsToFloat((int) bits);
      case DOUBLE:
        return Double.longBitsToDouble(bits);
      default:
        return null;
    }
  }

  /** The methods that a call site makes a lambda of. */
  List<Call> targets(int callSite) {
    List<Call> calls = new ArrayList<>();
    addCalls(callSite, calls);
    return calls;
  }

  /** The strings that a call site joins with its arguments. */
  List<String> strings(int callSite) {
    List<String> strings = new ArrayList<>();
    for (int argument : bootstrapArguments.get(entries[callSite][0])) {
      if (tags[argument] == STRING) {
        strings.add(texts[entries[argument][0]]);
      }
    }
    return strings;
  }

  private void addCalls(int index, List<Call> calls) {
    int[] entry = entries[index];
    if (tags[index] == METHOD || tags[index] == INTERFACE_METHOD) {
      calls.add(member(index));
    } else if (tags[index] == CALL_SITE) {
      for (int argument : bootstrapArguments.get(entry[0])) {
        if (tags[argument] == METHOD_HANDLE) {
          addCalls(entries[argument][0], calls);
        }
      }
    }
  }

  private void readConstants(DataInputStream in) throws IOException {
    for (int index = 1; index < tags.length; index++) {
      int tag = in.readUnsignedByte();
      tags[index] = tag;
      endOfConstants += 1 + 2 * WORDS[tag];
      if (tag == UTF8) {
        in.mark(2);
        endOfConstants += 2 + in.readUnsignedShort();
        in.reset();
        texts[index] = in.readUTF();
      } else if (tag == METHOD_HANDLE) {
        in.readByte();
        endOfConstants++;
      }
      entries[index] = words(in, WORDS[tag]);
      if (tag == LONG || tag == DOUBLE) {
        // It takes two places.
        index++;
      }
    }
  }

  private void readMembers(DataInputStream in) throws IOException {
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      readAttributes(in, words(in, 3));
    }
  }

  /** A member is given as its flags, its name and its descriptor. */
  private void readAttributes(DataInputStream in, int[] member) throws IOException {
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      String name = texts[in.readUnsignedShort()];
      int length = in.readInt();
      if (name.equals("BootstrapMethods")) {
        for (int methods = in.readUnsignedShort(); methods > 0; methods--) {
          in.readUnsignedShort(); // The bootstrap method itself.
          bootstrapArguments.add(words(in, in.readUnsignedShort()));
        }
        continue;
      }
      byte[] body = new byte[length];
      in.readFully(body);
      if (name.equals("Code")) {
        // The instructions follow the sizes of the stack and the locals, and their own length.
        byte[] code = Arrays.copyOfRange(body, 8, 8 + ByteBuffer.wrap(body).getInt(4));
        bodies.add(new Body(texts[member[1]], texts[member[2]], member[0], code));
      }
    }
  }

  private static int[] words(DataInputStream in, int count) throws IOException {
    int[] words = new int[count];
    for (int word = 0; word < count; word++) {
      words[word] = in.readUnsignedShort();
    }
    return words;
  }
}
