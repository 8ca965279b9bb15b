package luthier.agent;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The names in the constant pools of a class and of those superclasses that are the app's. */
final class Mentions {
  private static final int UTF8 = 1;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;

  /** By tag, how many 16-bit words follow it. A method handle, tag 15, has one byte more. */
  private static final int[] WORDS = {
    0, 0, 0, 2, 2, 4, 4, 1, 1, 2, 2, 2, 2, 0, 0, 1, 1, 2, 2, 1, 1
  };

  private static final int METHOD_HANDLE = 15;
  private static final Pattern TAKES_EVENT =
      Pattern.compile("/(MouseEvent|InputEvent|AWTEvent|EventObject);.*\\)");

  private final Set<String> names = new HashSet<>();
  private final Set<String> classes = new HashSet<>();
  private final Set<String> receivers = new HashSet<>();

  Mentions(Class<?> type) throws IOException {
    for (Class<?> own = type; !AppCode.isJdk(own.getName()); own = own.getSuperclass()) {
      String path = own.getName().replace('.', '/');
      classes.add(path);
      try (InputStream in = own.getResourceAsStream("/" + path + ".class")) {
        read(new DataInputStream(new BufferedInputStream(in)));
      }
    }
  }

  boolean any(String... wanted) {
    return Arrays.stream(wanted).anyMatch(names::contains);
  }

  /** Whether the code hands an event to other code of the app's, which may ask anything of it. */
  boolean passesMouseEventsOn() {
    return receivers.stream()
        .anyMatch(name -> !classes.contains(name) && !AppCode.isJdk(name.replace('/', '.')));
  }

  private void read(DataInputStream in) throws IOException {
    in.readLong(); // The magic number and the version.
    String[] texts = new String[in.readUnsignedShort()];
    int[][] entries = new int[texts.length][];
    List<int[]> calls = new ArrayList<>();
    for (int index = 1; index < texts.length; index++) {
      int tag = in.readUnsignedByte();
      if (tag == UTF8) {
        texts[index] = in.readUTF();
        names.add(texts[index]);
      } else if (tag == METHOD_HANDLE) {
        in.readByte();
      }
      entries[index] = new int[WORDS[tag]];
      for (int word = 0; word < WORDS[tag]; word++) {
        entries[index][word] = in.readUnsignedShort();
      }
      if (tag == METHOD || tag == INTERFACE_METHOD) {
        calls.add(entries[index]);
      }
      // A long or a double takes two places.
      index += WORDS[tag] / 4;
    }
    for (int[] call : calls) {
      if (TAKES_EVENT.matcher(texts[entries[call[1]][1]]).find()) {
        receivers.add(texts[entries[call[0]][0]]);
      }
    }
  }
}
