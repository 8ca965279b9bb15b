package luthier.agent.bytecode;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A public method of the JDK that does nothing but call the agent. */
public final class ReplacedMethod {
  private static final int ARETURN = 176;

  public final String owner;
  private final String name;
  private final String descriptor;
  private final ClassFile.Call hook;

  /**
   * The class gets the {@code method}, such as {@code show()V}, in place of its own or of one that
   * it inherits. It takes objects, and gives one or an int or a boolean. The hook, such as {@code
   * standins/FileDialogs.show}, is given the method's own object, as an Object, and then those.
   */
  public ReplacedMethod(String owner, String method, String hook) {
    this.owner = owner;
    name = method.substring(0, method.indexOf('('));
    descriptor = method.substring(name.length());
    this.hook = ClassFile.Call.ofTheAgent(hook, "(Ljava/lang/Object;" + descriptor.substring(1));
  }

  private int returning() {
    if (descriptor.endsWith(";")) {
      return ARETURN;
    }
    return descriptor.endsWith("V") ? Opcodes.RETURN : Opcodes.IRETURN;
  }

  /** The class with this method. Only a class that is being loaded can gain one. */
  public byte[] putInto(byte[] original) throws IOException {
    EditedClass edited = new EditedClass(original);
    int variables = descriptor.substring(0, descriptor.indexOf(')') + 1).split(";").length;
    ByteBuffer loads = ByteBuffer.allocate(2 * variables);
    for (int variable = 0; variable < variables; variable++) {
      loads.put((byte) Opcodes.ALOAD).put((byte) variable);
    }
    byte[] call = edited.call(loads.array(), hook, new byte[0]);
    byte[] body =
        ByteBuffer.allocate(call.length + 13)
            .putChar((char) variables) // The deepest stack.
            .putChar((char) variables) // The local variables.
            .putInt(call.length + 1)
            .put(call)
            .put((byte) returning())
            .array(); // It ends with no handlers and no attributes.
    return edited.writeWithMethod(name, descriptor, body);
  }
}
