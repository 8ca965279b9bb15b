package luthier.agent.bytecode;

import java.io.IOException;
import java.util.List;

/** A call at the start of some methods of the JDK, which is given their first local variables. */
public final class EntryHook {
  private static final int ALOAD_0 = 42;

  public final String owner;
  private final String[] names;
  private final ClassFile.Call hook;
  private final byte[] loads;

  /**
   * It goes into each method of {@code owner} with one of the {@code names}, which have spaces
   * between them, and may go on with the start of a descriptor. The hook, such as {@code
   * footprint/Uses.reads}, takes an Object for each of the variables.
   */
  public EntryHook(String owner, String names, String hook, int... variables) {
    this.owner = owner;
    this.names = names.split(" ");
    loads = new byte[variables.length];
    StringBuilder descriptor = new StringBuilder("(");
    for (int position = 0; position < variables.length; position++) {
      loads[position] = (byte) (ALOAD_0 + variables[position]);
      descriptor.append("Ljava/lang/Object;");
    }
    this.hook = ClassFile.Call.ofTheAgent(hook, descriptor + ")V");
  }

  private boolean fits(ClassFile.Body method) {
    for (String name : names) {
      boolean hasADescriptor = name.indexOf('(') >= 0;
      if (hasADescriptor
          ? (method.name + method.descriptor).startsWith(name)
          : method.name.equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** A class with its hooks. It fails if one of them fits no method. */
  public static byte[] addAll(List<EntryHook> hooks, byte[] original) throws IOException {
    EditedClass edited = new EditedClass(original);
    boolean[] isUsed = new boolean[hooks.size()];
    byte[] bytes =
        edited.write(
            new EditedClass.Plan() {
              @Override
              public void insertInto(EditedCode code, ClassFile.Body method) throws IOException {
                for (int position = 0; position < isUsed.length; position++) {
                  EntryHook one = hooks.get(position);
                  if (one.fits(method)) {
                    code.insert(0, edited.call(one.loads, one.hook, new byte[0]));
                    isUsed[position] = true;
                  }
                }
              }
            });
    for (int position = 0; position < isUsed.length; position++) {
      if (!isUsed[position]) {
        throw new IOException("it has no method " + hooks.get(position).names[0]);
      }
    }
    return bytes;
  }
}
