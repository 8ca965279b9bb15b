package footprints;

import java.io.IOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Changes the code of each method with the name that it is given, and nothing of what that does. It
 * reads the class from standard input, and writes it to standard output.
 */
public final class Touch {
  private Touch() {}

  public static void main(String[] args) throws IOException {
    ClassNode type = new ClassNode();
    new ClassReader(System.in).accept(type, 0);
    for (MethodNode method : type.methods) {
      if (method.name.equals(args[0]) && method.instructions.size() > 0) {
        method.instructions.insert(new InsnNode(Opcodes.NOP));
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    System.out.write(writer.toByteArray());
    System.out.flush();
  }
}
