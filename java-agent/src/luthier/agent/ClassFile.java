package luthier.agent;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** As much of a compiled class as tells which names it uses and what its methods call. */
final class ClassFile {
  private static final int UTF8 = 1;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int METHOD_HANDLE = 15;
  private static final int CALL_SITE = 18;

  /** By tag, how many 16-bit words follow it. A method handle has one byte more. */
  private static final int[] WORDS = {
    0, 0, 0, 2, 2, 4, 4, 1, 1, 2, 2, 2, 2, 0, 0, 1, 1, 2, 2, 1, 1
  };

  private static final int INVOKEVIRTUAL = 0xb6;
  private static final int INVOKEDYNAMIC = 0xba;

  /** A method that is called. Its owner is written as {@code java/awt/Button}. */
  static final class Call {
    final String owner;
    final String name;
    final String descriptor;

    private Call(String owner, String name, String descriptor) {
      this.owner = owner;
      this.name = name;
      this.descriptor = descriptor;
    }
  }

  private final int[] tags;
  private final String[] texts;
  private final int[][] entries;
  private final Map<String, List<byte[]>> codeByMethod = new HashMap<>();
  private final List<int[]> bootstrapArguments = new ArrayList<>();

  /** Closes the stream, which is null for a class that has no file. */
  ClassFile(InputStream file) throws IOException {
    if (file == null) {
      throw new IOException("the class has no file");
    }
    try (DataInputStream in = new DataInputStream(new BufferedInputStream(file))) {
      in.readLong(); // The magic number and the version.
      tags = new int[in.readUnsignedShort()];
      texts = new String[tags.length];
      entries = new int[tags.length][];
      readConstants(in);
      words(in, 3); // The access flags, the class and its superclass.
      words(in, in.readUnsignedShort()); // Its interfaces.
      readMembers(in); // Its fields.
      readMembers(in);
      readAttributes(in, null);
    }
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
  List<Call> callsOf(String method) {
    List<Call> calls = new ArrayList<>();
    for (byte[] code : codeByMethod.getOrDefault(method, Collections.emptyList())) {
      for (int at = 0; at + 2 < code.length; at++) {
        int opcode = Byte.toUnsignedInt(code[at]);
        int index = ByteBuffer.wrap(code).getChar(at + 1);
        if (opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC && index < tags.length) {
          addCalls(index, calls);
        }
      }
    }
    return calls;
  }

  private void addCalls(int index, List<Call> calls) {
    int[] entry = entries[index];
    if (tags[index] == METHOD || tags[index] == INTERFACE_METHOD) {
      int[] method = entries[entry[1]];
      calls.add(new Call(texts[entries[entry[0]][0]], texts[method[0]], texts[method[1]]));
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
      if (tag == UTF8) {
        texts[index] = in.readUTF();
      } else if (tag == METHOD_HANDLE) {
        in.readByte();
      }
      entries[index] = words(in, WORDS[tag]);
      // A long or a double takes two places.
      index += WORDS[tag] / 4;
    }
  }

  private void readMembers(DataInputStream in) throws IOException {
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      readAttributes(in, texts[words(in, 3)[1]]);
    }
  }

  private void readAttributes(DataInputStream in, String member) throws IOException {
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      String name = texts[in.readUnsignedShort()];
      int length = in.readInt();
      if (name.equals("BootstrapMethods")) {
        for (int methods = in.readUnsignedShort(); methods > 0; methods--) {
          bootstrapArguments.add(words(in, words(in, 2)[1]));
        }
        continue;
      }
      byte[] body = new byte[length];
      in.readFully(body);
      if (name.equals("Code")) {
        // The instructions follow the sizes of the stack and the locals, and their own length.
        byte[] code = Arrays.copyOfRange(body, 8, 8 + ByteBuffer.wrap(body).getInt(4));
        codeByMethod.computeIfAbsent(member, first -> new ArrayList<>()).add(code);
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
