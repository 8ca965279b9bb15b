package seeded;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Puts a switch at every site of a possible fault in an app's classes, so that one copy of them
 * serves for all faults. It prints each site's number, kind and method.
 *
 * <p>Arguments: the app's class path, the package to seed, and the folder for the changed classes.
 */
public final class Seeder implements Opcodes {
  private static final String FAULT = "seeded/Fault";
  private static final String INDEXES = "getSelected(Index|Row)|get(Row|Item|Column)Count|size";
  private static final String SWITCHES = "set(Enabled|Selected|Editable)";
  private static final String UPDATES =
      "set(Text|Title|Value|SelectedIndex|SelectedItem|Visible)|dispose|add\\w+Listener";

  private final ClassNode type = new ClassNode();
  private final List<String> sites;

  private Seeder(List<String> sites) {
    this.sites = sites;
  }

  public static void main(String[] args) throws IOException {
    List<String> sites = new ArrayList<>();
    for (String entry : args[0].split(File.pathSeparator)) {
      try (JarFile jar = new JarFile(entry)) {
        for (JarEntry file : Collections.list(jar.entries())) {
          String name = file.getName();
          if (name.startsWith(args[1].replace('.', '/')) && name.endsWith(".class")) {
            Path changed = Path.of(args[2], name);
            Files.createDirectories(changed.getParent());
            Files.write(changed, new Seeder(sites).seed(new ClassReader(jar.getInputStream(file))));
          }
        }
      }
    }
    sites.forEach(System.out::println);
  }

  private byte[] seed(ClassReader reader) {
    reader.accept(type, 0);
    for (MethodNode method : new ArrayList<>(type.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction.getOpcode() == GETFIELD) {
          seedField(method, (FieldInsnNode) instruction);
        } else if (instruction instanceof MethodInsnNode && (type.access & ACC_INTERFACE) == 0) {
          seedCall(method, (MethodInsnNode) instruction);
        }
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private void seedField(MethodNode method, FieldInsnNode field) {
    Type held = Type.getType(field.desc);
    if (held.getSort() == Type.OBJECT && !field.name.contains("$")) {
      InsnList lose = through("lose", "Ljava/lang/Object;", site("null field", method, field.name));
      lose.add(new TypeInsnNode(CHECKCAST, held.getInternalName()));
      method.instructions.insert(field, lose);
    }
  }

  private void seedCall(MethodNode method, MethodInsnNode call) {
    InsnList code = method.instructions;
    if (call.name.matches(INDEXES) && call.desc.equals("()I")) {
      code.insert(call, through("raise", "I", site("off by one", method, call.name)));
    } else if (call.name.matches(SWITCHES) && call.desc.equals("(Z)V")) {
      code.insertBefore(call, through("invert", "Z", site("wrong switch", method, call.name)));
    } else if (call.desc.endsWith(")Z")) {
      code.insert(call, through("invert", "Z", site("wrong condition", method, call.name)));
    } else if (call.name.matches(UPDATES)
        && call.desc.endsWith(")V")
        && call.getOpcode() == INVOKEVIRTUAL) {
      code.set(call, guarded(call, site("missing call", method, call.name)));
    }
  }

  private int site(String kind, MethodNode method, String subject) {
    sites.add(String.join("\t", "" + sites.size(), kind, type.name + "." + method.name, subject));
    return sites.size() - 1;
  }

  /** Passes the value on top of the stack through a method of {@code Fault}. */
  private static InsnList through(String name, String value, int site) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(site));
    code.add(new MethodInsnNode(INVOKESTATIC, FAULT, name, "(" + value + "I)" + value));
    return code;
  }

  /** The branch goes into a method of its own, so that the caller's stack map stays as it is. */
  private MethodInsnNode guarded(MethodInsnNode call, int site) {
    String name = "guard$" + site;
    String signature = "(L" + call.owner + ";" + call.desc.substring(1);
    MethodVisitor guard =
        type.visitMethod(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, name, signature, null, null);
    Label end = new Label();
    guard.visitLdcInsn(site);
    guard.visitMethodInsn(INVOKESTATIC, FAULT, "isOn", "(I)Z", false);
    guard.visitJumpInsn(IFNE, end);
    int slot = 0;
    for (Type argument : Type.getArgumentTypes(signature)) {
      guard.visitVarInsn(argument.getOpcode(ILOAD), slot);
      slot += argument.getSize();
    }
    guard.visitMethodInsn(INVOKEVIRTUAL, call.owner, call.name, call.desc, false);
    guard.visitLabel(end);
    if ((type.version & 0xffff) >= V1_6) {
      guard.visitFrame(F_SAME, 0, null, 0, null);
    }
    guard.visitInsn(RETURN);
    return new MethodInsnNode(INVOKESTATIC, type.name, name, signature);
  }
}
