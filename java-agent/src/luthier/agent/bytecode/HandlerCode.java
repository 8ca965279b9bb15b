package luthier.agent.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Component;
import java.awt.event.ActionListener;
import java.awt.event.ItemListener;
import java.awt.event.MouseListener;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EventObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.zip.CRC32;
import luthier.agent.jvm.AppCode;

/**
 * The code that a listener runs for one widget, read from the app's class files and never run.
 *
 * <p>The deep digest covers the app's methods that it calls, and has none of their names, so it
 * survives obfuscation. The shallow one has those names and nothing of what is behind them, so it
 * survives a bug fix there.
 */
public final class HandlerCode {
  /** How many calls deep the app's methods are read. Lambdas and dispatchers do not count. */
  private static final int DEEPEST = 3;

  private static final int MOST_NESTED = 16;
  private static final int MOST_INSTRUCTIONS = 4_000;
  private static final int SYNTHETIC = 0x1000;

  private final CRC32 deep = new CRC32();
  private final CRC32 shallow = new CRC32();
  private final CallList calls = new CallList();

  /** Reading a static field of any other class would initialise it. */
  private final Map<String, Class<?>> initialised = new HashMap<>();

  private AppMethods methods;
  private boolean hasSubstance;
  private boolean asksAVerifier;
  private boolean callsByChosenNames;
  private boolean callsByOtherNames;
  private boolean isInTheHandler = true;
  private int instructions;
  private int nesting;

  private HandlerCode() {}

  /** On the event thread. */
  public static HandlerCode of(Object listener, Component widget) {
    HandlerCode handler = new HandlerCode();
    handler.methods = new AppMethods(listener.getClass().getClassLoader());
    List<Operand> arguments =
        Arrays.asList(
            Operand.of(Operand.Origin.CAPTURE, listener),
            Operand.of(Operand.Origin.EVENT, new EventObject(widget)));
    try {
      for (ClassFile.Call entry : entries(listener, widget)) {
        handler.call(entry, true, arguments, 0);
      }
      return handler;
    } catch (RuntimeException | LinkageError codeOfAnUnforeseenKind) {
      // It is only evidence, and half of it could mislead.
      return new HandlerCode();
    }
  }

  private static List<ClassFile.Call> entries(Object listener, Component widget) {
    if (listener instanceof ActionListener && !listensToTheMouseOf(widget, listener)) {
      return entries("ActionEvent", "actionPerformed");
    } else if (listener instanceof ItemListener && !listensToTheMouseOf(widget, listener)) {
      return entries("ItemEvent", "itemStateChanged");
    }
    return entries("MouseEvent", "mousePressed", "mouseReleased", "mouseClicked");
  }

  private static boolean listensToTheMouseOf(Component widget, Object listener) {
    boolean isControl = widget instanceof java.awt.ItemSelectable;
    return listener instanceof MouseListener && !isControl;
  }

  private static List<ClassFile.Call> entries(String event, String... names) {
    List<ClassFile.Call> entries = new ArrayList<>();
    for (String name : names) {
      entries.add(new ClassFile.Call("", name, "(Ljava/awt/event/" + event + ";)V"));
    }
    return entries;
  }

  /** None if the code has nothing to be known by. */
  List<String> digests() {
    List<String> digests = new ArrayList<>();
    if (hasSubstance) {
      digests.add(String.format("%08x", deep.getValue()));
    }
    if (callsByChosenNames && !callsByOtherNames) {
      digests.add(String.format("%08x", shallow.getValue()));
    }
    return digests;
  }

  /** Such as {@code Editor.export("png")}, and the texts that it gives to the JDK. */
  Set<String> calls() {
    return calls.all();
  }

  /** Whether it checks a field with an {@code InputVerifier} by itself. */
  public boolean asksAVerifier() {
    return asksAVerifier;
  }

  /** Counts an instruction, and says whether there is room for it. */
  boolean spend() {
    return instructions++ < MOST_INSTRUCTIONS;
  }

  /** Adds a token to the digests. */
  void note(String token) {
    byte[] line = (token + "\n").getBytes(UTF_8);
    deep.update(line);
    if (isInTheHandler) {
      shallow.update(line);
    }
  }

  /** Adds an operand to the digests, if anything is known of it. */
  void use(Operand operand) {
    if (!operand.token.isEmpty()) {
      hasSubstance = true;
      note(operand.token);
    }
  }

  Operand staticField(ClassFile.Call field) {
    Class<?> owner = initialised.get(field.owner);
    return owner == null ? Operand.named(field.name) : Operand.ofStatic(owner, field.name);
  }

  /** The arguments begin with the receiver, if the method has one. */
  Operand call(ClassFile.Call method, boolean isVirtual, List<Operand> arguments, int depth) {
    asksAVerifier |=
        method.descriptor.startsWith("(Ljavax/swing/JComponent;")
            && (method.name.equals("verify") || method.name.equals("shouldYieldFocus"));
    Object receiver = isVirtual ? arguments.get(0).value : null;
    if (Lambdas.isOne(receiver) && AppCode.owns(receiver)) {
      return callLambda(arguments, depth);
    } else if (receiver instanceof Method && method.name.equals("invoke")) {
      return callByReflection((Method) receiver, arguments, depth);
    }
    String type = method.owner;
    if (AppCode.owns(receiver)) {
      type = AppMethods.nameOf(receiver.getClass());
      learnOf(receiver.getClass());
    }
    ClassFile.Body body = methods.find(type, method.name, method.descriptor);
    if (body != null) {
      return enter(type, body, arguments, depth);
    }
    List<Operand> parameters = arguments.subList(isVirtual ? 1 : 0, arguments.size());
    Operand answer = isVirtual ? arguments.get(0).call(method.name, parameters) : null;
    if (answer == null && !method.owner.isEmpty()) {
      callUnread(method, arguments, depth);
    }
    return answer == null ? Operand.UNKNOWN : answer;
  }

  private Operand callLambda(List<Operand> arguments, int depth) {
    Object lambda = arguments.get(0).value;
    ClassFile.Call target = Lambdas.target(lambda);
    if (target == null) {
      throw new IllegalStateException("a lambda's target is unknown");
    }
    String name = lambda.getClass().getName();
    learnOf(name.substring(0, name.indexOf("$$Lambda")), lambda.getClass().getClassLoader());
    List<Operand> passed = new ArrayList<>();
    for (Field capture : Lambdas.captures(lambda)) {
      passed.add(Operand.of(Operand.Origin.CAPTURE, lambda).field(capture.getName()));
    }
    passed.addAll(arguments.subList(1, arguments.size()));
    boolean hasReceiver = passed.size() > Opcodes.parameterSizes(target.descriptor).size();
    return call(target, hasReceiver && !target.name.startsWith("lambda$"), passed, depth);
  }

  private Operand callByReflection(Method method, List<Operand> arguments, int depth) {
    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    String owner = AppMethods.nameOf(method.getDeclaringClass());
    // The arguments are in an array, which the method's own code does not show.
    Object array = arguments.get(2).value;
    List<Operand> passed = new ArrayList<>(arguments.subList(1, 2));
    for (Object argument : array instanceof Object[] ? (Object[]) array : new Object[0]) {
      passed.add(Operand.of(Operand.Origin.CAPTURE, argument));
    }
    boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
    ClassFile.Call call =
        new ClassFile.Call(owner, method.getName(), type.toMethodDescriptorString());
    return call(call, !isStatic, passed.subList(isStatic ? 1 : 0, passed.size()), depth);
  }

  /** A lambda that is made here, or strings that are joined. */
  void link(
      List<ClassFile.Call> targets, List<String> strings, List<Operand> arguments, int depth) {
    if (targets.isEmpty()) {
      List<Operand> parts = new ArrayList<>(arguments);
      strings.forEach(text -> parts.add(Operand.of(Operand.Origin.LITERAL, text)));
      callUnread(new ClassFile.Call("java/lang/String", "concat", ""), parts, depth);
    }
    targets.forEach(target -> call(target, false, arguments, depth));
  }

  private Operand enter(String type, ClassFile.Body body, List<Operand> arguments, int depth) {
    boolean isAnonymous = AppMethods.isAnonymous(body.file().name);
    boolean onlyPassesOn =
        (body.flags & SYNTHETIC) != 0
            || body.name.startsWith("access$")
            || isAnonymous
            || arguments.stream().anyMatch(argument -> argument.origin == Operand.Origin.EVENT);
    int inner = onlyPassesOn ? depth : depth + 1;
    if (depth == 0 && !onlyPassesOn) {
      noteByName(type, body.name, arguments);
    }
    if (inner > DEEPEST || nesting == MOST_NESTED) {
      arguments.forEach(this::use);
      note("call");
      return Operand.UNKNOWN;
    }
    nesting++;
    isInTheHandler = inner == 0;
    Operand result = new MethodWalk(this, body, arguments, inner).run();
    // Such as a task for another thread, whose methods the JDK will call.
    if (isAnonymous && body.name.equals("<init>")) {
      for (ClassFile.Body other : body.file().bodies) {
        if (!other.name.startsWith("<") && (other.flags & SYNTHETIC) == 0) {
          new MethodWalk(this, other, Collections.emptyList(), inner).run();
        }
      }
    }
    nesting--;
    isInTheHandler = depth == 0;
    return result;
  }

  private void noteByName(String type, String method, List<Operand> arguments) {
    boolean isConstructor = method.equals("<init>");
    if (!AppMethods.isChosen(isConstructor ? CallList.simple(type).replace("$", "") : method)) {
      callsByOtherNames = true;
      return;
    }
    callsByChosenNames = true;
    StringJoiner call = new StringJoiner(" ", CallList.simple(type) + "." + method, "\n");
    arguments.forEach(argument -> call.add(argument.token));
    shallow.update(call.toString().getBytes(UTF_8));
    calls.addCall(type, method, arguments);
  }

  /** A method of the JDK, or one of the app's whose implementation is not known. */
  private void callUnread(ClassFile.Call method, List<Operand> arguments, int depth) {
    arguments.forEach(this::use);
    boolean isJdk = AppCode.isJdk(method.owner.replace('/', '.'));
    boolean isNamed = isJdk || AppMethods.isChosen(method.name);
    hasSubstance |= isNamed && !method.name.equals("<init>");
    String constructed = isJdk && method.name.equals("<init>") ? method.owner : "";
    note(constructed + (isNamed ? method.name : "call"));
    if (depth == 0 && isJdk) {
      calls.addTexts(arguments);
    } else if (depth == 0 && isNamed) {
      calls.addCall(method.owner, method.name, arguments);
    }
  }

  /** A class that has an instance, or made a lambda or an anonymous class, is initialised. */
  private void learnOf(Class<?> type) {
    for (Class<?> own = type; !AppCode.isJdk(own.getName()); own = own.getSuperclass()) {
      String name = own.getName();
      if (initialised.put(AppMethods.nameOf(own), own) == null && AppMethods.isAnonymous(name)) {
        learnOf(name.substring(0, name.lastIndexOf('$')), own.getClassLoader());
      }
    }
  }

  private void learnOf(String name, ClassLoader loader) {
    try {
      Class<?> type = Class.forName(name, false, loader);
      if (!type.isInterface()) {
        learnOf(type);
      }
    } catch (ClassNotFoundException renamedByAnObfuscator) {
      // Its static fields are then known by their names alone.
    }
  }
}
