package luthier.agent.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Goes through the instructions of a method that can run for one widget. Where a dispatcher asks
 * which widget it is, only that widget's branch is taken, and the question itself is left out.
 *
 * <p>Only the instructions of such questions are simulated. Any other one makes the stack unknown.
 */
final class MethodWalk {
  private static final int END = -1;

  private final HandlerCode handler;
  private final ClassFile file;
  private final ByteBuffer code;
  private final int depth;
  private final Map<Integer, Operand> locals = new HashMap<>();
  private final Deque<Operand> stack = new ArrayDeque<>();
  private final Deque<Integer> branches = new ArrayDeque<>();
  private boolean hasForked;
  private Operand result = Operand.UNKNOWN;

  /** The arguments begin with the receiver, unless the method is static. */
  MethodWalk(HandlerCode handler, ClassFile.Body body, List<Operand> arguments, int depth) {
    this.handler = handler;
    this.depth = depth;
    file = body.file();
    code = ByteBuffer.wrap(body.code);
    List<Integer> sizes = Opcodes.parameterSizes(body.descriptor);
    if (!java.lang.reflect.Modifier.isStatic(body.flags)) {
      sizes.add(0, 1);
    }
    for (int number = 0, slot = 0; number < Math.min(sizes.size(), arguments.size()); number++) {
      locals.put(slot, arguments.get(number));
      slot += sizes.get(number);
    }
  }

  /** Returns what the method does, if it has only one way through. */
  Operand run() {
    BitSet seen = new BitSet();
    branches.push(0);
    while (!branches.isEmpty()) {
      for (int at = branches.pop(); at != END && !seen.get(at) && handler.spend(); ) {
        seen.set(at);
        at = step(at, Byte.toUnsignedInt(code.get(at)));
      }
      useAll();
    }
    if (hasForked) {
      handler.use(result);
    }
    return hasForked ? Operand.UNKNOWN : result;
  }

  /** Returns the position of the next instruction. */
  private int step(int at, int opcode) {
    if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
      return choose(at);
    } else if (opcode == Opcodes.GOTO) {
      return at + code.getShort(at + 1);
    } else if (opcode == Opcodes.GOTO_W) {
      return at + code.getInt(at + 1);
    } else if (Opcodes.within(opcode, Opcodes.IFEQ, Opcodes.IF_ACMPNE)
        || Opcodes.within(opcode, Opcodes.IFNULL, Opcodes.IFNONNULL)) {
      return branch(at, opcode);
    } else if (Opcodes.within(opcode, Opcodes.IRETURN, Opcodes.RETURN)) {
      handler.use(result);
      result = opcode == Opcodes.RETURN ? Operand.UNKNOWN : pop();
      return END;
    } else if (opcode == Opcodes.ATHROW || opcode == Opcodes.RET) {
      return END;
    } else if (Opcodes.within(opcode, Opcodes.GETSTATIC, Opcodes.INVOKEDYNAMIC)) {
      useMember(opcode, code.getChar(at + 1));
    } else if (!loadConstant(at, opcode) && !move(at, opcode)) {
      useAll();
      handler.note("op " + opcode);
    }
    return at + Opcodes.length(code, at);
  }

  private boolean loadConstant(int at, int opcode) {
    Object constant;
    if (Opcodes.within(opcode, Opcodes.ICONST_M1, Opcodes.ICONST_5)) {
      constant = opcode - Opcodes.ICONST_0;
    } else if (opcode == Opcodes.BIPUSH) {
      constant = (int) code.get(at + 1);
    } else if (opcode == Opcodes.SIPUSH) {
      constant = (int) code.getShort(at + 1);
    } else if (opcode == Opcodes.LDC) {
      constant = file.constant(Byte.toUnsignedInt(code.get(at + 1)));
    } else if (Opcodes.within(opcode, Opcodes.LDC, Opcodes.LDC2_W)) {
      constant = file.constant(code.getChar(at + 1));
    } else {
      return false;
    }
    stack.push(Operand.of(Operand.Origin.LITERAL, constant));
    return true;
  }

  /** The instructions that only pass a value on. */
  private boolean move(int at, int opcode) {
    if (Opcodes.within(opcode, Opcodes.ILOAD, Opcodes.ALOAD)) {
      stack.push(locals.getOrDefault(Byte.toUnsignedInt(code.get(at + 1)), Operand.UNKNOWN));
    } else if (Opcodes.within(opcode, Opcodes.ILOAD_0, Opcodes.ALOAD_3)) {
      stack.push(locals.getOrDefault((opcode - Opcodes.ILOAD_0) % 4, Operand.UNKNOWN));
    } else if (Opcodes.within(opcode, Opcodes.ISTORE, Opcodes.ASTORE)) {
      store(Byte.toUnsignedInt(code.get(at + 1)));
    } else if (Opcodes.within(opcode, Opcodes.ISTORE_0, Opcodes.ASTORE_3)) {
      store((opcode - Opcodes.ISTORE_0) % 4);
    } else if (opcode == Opcodes.DUP) {
      stack.push(stack.isEmpty() ? Operand.UNKNOWN : stack.peek());
    } else if (opcode == Opcodes.POP) {
      pop();
    } else if (opcode == Opcodes.NEW) {
      stack.push(Operand.UNKNOWN);
    } else if (opcode == Opcodes.INSTANCEOF) {
      stack.push(isInstance(pop(), file.className(code.getChar(at + 1))));
    } else {
      return opcode == Opcodes.CHECKCAST;
    }
    return true;
  }

  private void store(int slot) {
    Operand stored = pop();
    // Another branch may store something else before the variable is read.
    if (hasForked && !(stored.value instanceof Integer)) {
      handler.use(stored.tellsWidgetsApart() ? Operand.UNKNOWN : stored);
    }
    locals.put(slot, stored);
  }

  private static Operand isInstance(Operand operand, String className) {
    Class<?> type =
        operand.tellsWidgetsApart() && operand.value != null ? operand.value.getClass() : null;
    for (; type != null; type = type.getSuperclass()) {
      if (AppMethods.nameOf(type).equals(className)) {
        return Operand.of(operand.origin, 1);
      }
    }
    boolean isWidgetClass = className.startsWith("javax/swing/J");
    return isWidgetClass && operand.tellsWidgetsApart()
        ? Operand.of(operand.origin, 0)
        : Operand.UNKNOWN;
  }

  private void useMember(int opcode, int index) {
    ClassFile.Call member = file.member(index);
    if (opcode == Opcodes.GETSTATIC) {
      stack.push(handler.staticField(member));
    } else if (opcode == Opcodes.GETFIELD) {
      stack.push(pop().field(member.name));
    } else if (opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD) {
      useAll();
      handler.note("set");
      handler.use(Operand.named(member.name));
    } else {
      List<Operand> arguments = new ArrayList<>();
      boolean hasReceiver = opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.INVOKEDYNAMIC;
      int count = Opcodes.parameterSizes(member.descriptor).size() + (hasReceiver ? 1 : 0);
      while (arguments.size() < count) {
        arguments.add(pop());
      }
      Collections.reverse(arguments);
      Operand returned = Operand.UNKNOWN;
      if (opcode == Opcodes.INVOKEDYNAMIC) {
        handler.link(file.targets(index), file.strings(index), arguments, depth);
      } else {
        boolean isVirtual = hasReceiver && opcode != Opcodes.INVOKESPECIAL;
        returned = handler.call(member, isVirtual, arguments, depth);
      }
      if (!member.descriptor.endsWith(")V")) {
        stack.push(returned);
      }
    }
  }

  private int branch(int at, int opcode) {
    boolean hasTwo = Opcodes.within(opcode, Opcodes.IF_ICMPEQ, Opcodes.IF_ACMPNE);
    boolean isNullTest = opcode >= Opcodes.IFNULL;
    Operand right = hasTwo ? pop() : Operand.of(Operand.Origin.LITERAL, isNullTest ? null : 0);
    Operand left = pop();
    int target = at + code.getShort(at + 1);
    Boolean isEqual = areEqual(left, right);
    if (isEqual != null) {
      switch (opcode) {
        case Opcodes.IFEQ:
        case Opcodes.IF_ICMPEQ:
        case Opcodes.IF_ACMPEQ:
        case Opcodes.IFNULL:
          return isEqual ? target : at + 3;
        case Opcodes.IFNE:
        case Opcodes.IF_ICMPNE:
        case Opcodes.IF_ACMPNE:
        case Opcodes.IFNONNULL:
          return isEqual ? at + 3 : target;
        default:
          break;
      }
    }
    handler.use(left);
    handler.use(hasTwo ? right : Operand.UNKNOWN);
    fork(Collections.singletonList(target), opcode);
    return at + 3;
  }

  /** Null unless the answer is the same whenever this widget's handler runs. */
  private static Boolean areEqual(Operand left, Operand right) {
    boolean asksTheEvent =
        left.origin == Operand.Origin.EVENT || right.origin == Operand.Origin.EVENT;
    for (Operand side : new Operand[] {left, right}) {
      if (side.origin == Operand.Origin.UNKNOWN
          || (side.origin == Operand.Origin.STATE && !asksTheEvent)) {
        return null;
      }
    }
    if (!left.tellsWidgetsApart() && !right.tellsWidgetsApart()) {
      return null;
    }
    boolean isPlain = left.value instanceof String || left.value instanceof Integer;
    return isPlain ? left.value.equals(right.value) : left.value == right.value;
  }

  /** A switch on a string becomes two: one on its hash code, which sets the key of the other. */
  private int choose(int at) {
    Operand key = pop();
    if (key.isConstant() && key.value instanceof Integer) {
      return Opcodes.switchTargets(code, at, (Integer) key.value).get(0);
    }
    handler.use(key);
    List<Integer> targets = Opcodes.switchTargets(code, at, null);
    Collections.reverse(targets);
    fork(targets, Opcodes.TABLESWITCH);
    return END;
  }

  private void fork(List<Integer> targets, int opcode) {
    hasForked = true;
    handler.note("op " + opcode);
    targets.forEach(branches::push);
    // From here on a number in a variable depends on the branch.
    for (Map.Entry<Integer, Operand> local : locals.entrySet()) {
      Operand held = local.getValue();
      if (held.origin == Operand.Origin.LITERAL && held.value instanceof Integer) {
        handler.use(held);
        local.setValue(Operand.UNKNOWN);
      }
    }
  }

  private Operand pop() {
    return stack.isEmpty() ? Operand.UNKNOWN : stack.pop();
  }

  private void useAll() {
    while (!stack.isEmpty()) {
      handler.use(stack.removeLast());
    }
  }
}
