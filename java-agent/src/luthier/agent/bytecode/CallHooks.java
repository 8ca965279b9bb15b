package luthier.agent.bytecode;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts a hook before each call by which the app's code learns something that no file operation
 * shows: an entry of a map, a variable of the environment, a manifest, or a class's private
 * methods.
 */
final class CallHooks {
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String TEXT = "Ljava/lang/String;";
  private static final String USES = "luthier/agent/footprint/Uses";
  private static final String TABLES = "luthier/agent/footprint/Tables";

  /** What a hook is given: how many objects, which it copies from the top of the stack. */
  private enum Hook {
    LOOKS_UP(TABLES, "looksUp", 2),
    STORES(TABLES, "stores", 3),
    MERGES(TABLES, "merges", 2),
    SWEEPS(TABLES, "sweeps", 1),
    READS_A_VARIABLE(USES, "readsVariable", 1),
    READS_ALL_VARIABLES(USES, "readsAllVariables", 0),
    READS_A_MANIFEST(USES, "readsManifest", 0),
    REFLECTS_ON(USES, "reflectsOn", 1),
    LINKS_NATIVE_CODE(USES, "linksNativeCode", 0);

    final ClassFile.Call method;
    final int operands;

    Hook(String owner, String name, int operands) {
      String parameters = String.join("", Collections.nCopies(operands, OBJECT));
      this.method = new ClassFile.Call(owner, name, "(" + parameters + ")V");
      this.operands = operands;
    }
  }

  private static final Set<String> LOOKUPS =
      setOf(
          "get getOrDefault getProperty getString getStringArray getObject containsKey remove"
              + " replace putIfAbsent compute computeIfAbsent computeIfPresent merge");

  /** On a class of the app, which may extend a map, only these count as reading all of it. */
  private static final Set<String> SWEEPS =
      setOf(
          "entrySet keySet values keys elements propertyNames stringPropertyNames getKeys forEach"
              + " containsValue store storeToXML list");

  private static final Set<String> WRITES = setOf("load loadFromXML clear");

  /** What these make is a map again, whose own use is seen. */
  private static final Set<String> COPIES =
      setOf("<init> clone copyOf unmodifiableMap synchronizedMap");

  private static final byte POP = Opcodes.POP;
  private static final byte POP2 = 88;
  private static final byte DUP = Opcodes.DUP;
  private static final byte DUP_X2 = 91;
  private static final byte DUP2 = 92;
  private static final byte DUP2_X1 = 93;
  private static final byte[] NOTHING = {};

  private final EditedClass edited;

  /** By the constant of a call, the instructions before it. */
  private final byte[][] known;

  CallHooks(EditedClass edited) {
    this.edited = edited;
    known = new byte[edited.file.names().size()][];
  }

  private static Set<String> setOf(String words) {
    return new HashSet<>(Arrays.asList(words.split(" ")));
  }

  /** Says whether it inserted any. */
  boolean insertInto(EditedCode code) throws IOException {
    boolean hasHooks = false;
    for (int at : code.instructions()) {
      int opcode = code.opcodeAt(at);
      if (Opcodes.within(opcode, Opcodes.INVOKEVIRTUAL, Opcodes.INVOKEDYNAMIC)) {
        int constant = code.constantAt(at);
        if (known[constant] == null) {
          known[constant] = before(opcode, constant);
        }
        if (known[constant].length > 0) {
          code.insert(at, known[constant]);
          hasHooks = true;
        }
      }
    }
    return hasHooks;
  }

  private byte[] before(int opcode, int constant) throws IOException {
    ClassFile.Call call = edited.file.member(constant);
    if (opcode == Opcodes.INVOKEDYNAMIC) {
      return isBoundToATable(call, constant) ? hook(Hook.SWEEPS, 1) : NOTHING;
    }
    Hook hook = opcode == Opcodes.INVOKESTATIC ? null : ofAReceiver(call);
    if (hook != null) {
      List<Integer> sizes = Opcodes.parameterSizes(call.descriptor);
      if (sizes.size() <= 2 && !sizes.contains(2)) {
        return hook(hook, sizes.size() + 1);
      }
    }
    hook = ofOthers(call);
    return hook == null ? NOTHING : hook(hook, hook.operands);
  }

  /** Such as {@code texts::get}, whose calls are made by the JDK. */
  private boolean isBoundToATable(ClassFile.Call site, int constant) {
    for (ClassFile.Call target : edited.file.targets(constant)) {
      if (isATable(target.owner)) {
        return site.descriptor.contains(";)");
      }
    }
    return false;
  }

  private static Hook ofAReceiver(ClassFile.Call call) {
    if (call.owner.equals("java/lang/Class")) {
      return call.name.startsWith("getDeclaredMethod") ? Hook.REFLECTS_ON : null;
    }
    boolean isATable = isATable(call.owner);
    if (!isATable && isOfTheJdk(call.owner)) {
      return null;
    }
    boolean takesAnObject = call.descriptor.startsWith("(L");
    if (LOOKUPS.contains(call.name)) {
      return takesAnObject ? Hook.LOOKS_UP : null;
    } else if (call.name.equals("put") || call.name.equals("setProperty")) {
      boolean takesTwo =
          call.descriptor.startsWith("(" + OBJECT + OBJECT + ")")
              || call.descriptor.startsWith("(" + TEXT + TEXT + ")");
      return takesTwo ? Hook.STORES : null;
    } else if (call.name.equals("putAll")) {
      return takesAnObject ? Hook.MERGES : null;
    } else if (isATable) {
      return WRITES.contains(call.name) || COPIES.contains(call.name) ? null : Hook.SWEEPS;
    }
    return SWEEPS.contains(call.name) ? Hook.SWEEPS : null;
  }

  private static Hook ofOthers(ClassFile.Call call) {
    if (!isOfTheJdk(call.owner)) {
      return null;
    } else if (call.owner.equals("java/lang/System") && call.name.equals("getenv")) {
      return call.descriptor.startsWith("()") ? Hook.READS_ALL_VARIABLES : Hook.READS_A_VARIABLE;
    } else if (call.owner.equals("java/lang/foreign/Linker")) {
      return Hook.LINKS_NATIVE_CODE;
    }
    boolean asksAPackage =
        call.owner.equals("java/lang/Package")
            && (call.name.startsWith("getImplementation")
                || call.name.startsWith("getSpecification"));
    if (asksAPackage || call.owner.equals("java/util/jar/Attributes")) {
      return Hook.READS_A_MANIFEST;
    }
    boolean copies = call.owner.startsWith("java/util/") && COPIES.contains(call.name);
    return !copies && isATable(lastParameter(call.descriptor)) ? Hook.SWEEPS : null;
  }

  /** Empty unless it is a class of java.util. */
  private static String lastParameter(String descriptor) {
    int end = descriptor.indexOf(";)");
    int start = descriptor.lastIndexOf("Ljava/util/", end);
    return start < 0 || descriptor.indexOf(';', start) != end
        ? ""
        : descriptor.substring(start + 1, end);
  }

  private static boolean isOfTheJdk(String type) {
    return type.startsWith("java/") || type.startsWith("javax/") || type.startsWith("[");
  }

  private static boolean isATable(String type) {
    return type.startsWith("java/util/")
        && (type.endsWith("Map")
            || type.endsWith("/Properties")
            || type.endsWith("/Hashtable")
            || type.endsWith("/Dictionary")
            || type.endsWith("ResourceBundle"));
  }

  /** Gives a hook the deepest of the top {@code depth} values, and leaves the stack as it was. */
  private byte[] hook(Hook hook, int depth) throws IOException {
    if (hook.operands == 3) {
      // No instruction copies three values: the deepest is doubled, and the others go round it.
      return edited.call(
          new byte[] {DUP2_X1, POP2, DUP_X2, DUP_X2, POP, DUP2_X1}, hook.method, NOTHING);
    }
    boolean takesOne = hook.operands == 1;
    switch (depth) {
      case 0:
        return edited.call(NOTHING, hook.method, NOTHING);
      case 1:
        return edited.call(new byte[] {DUP}, hook.method, NOTHING);
      case 2:
        byte[] copy = takesOne ? new byte[] {DUP2, POP} : new byte[] {DUP2};
        return edited.call(copy, hook.method, NOTHING);
      default:
        // The top value goes below the other two, and afterwards back.
        byte[] dig =
            takesOne ? new byte[] {DUP_X2, POP, DUP2, POP} : new byte[] {DUP_X2, POP, DUP2};
        return edited.call(dig, hook.method, new byte[] {DUP2_X1, POP2});
    }
  }
}
