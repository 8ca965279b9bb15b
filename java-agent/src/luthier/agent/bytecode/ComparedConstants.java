package luthier.agent.bytecode;

import java.awt.Component;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.swing.text.JTextComponent;
import luthier.agent.protocol.Json;

/** The constants with which the code behind a widget compares: hints at what a form accepts. */
public final class ComparedConstants {
  private static final Pattern COMPARES =
      Pattern.compile("equals|equalsIgnoreCase|contentEquals|startsWith|endsWith|contains|indexOf");
  private static final Pattern TAKES_A_PATTERN =
      Pattern.compile(
          ".*/(String.matches|Pattern.(compile|matches)|SimpleDateFormat.<init>"
              + "|DateTimeFormatter.ofPattern)");

  /** How many instructions may lie between a constant and the call that compares it. */
  private static final int REACH = 8;

  private static final int MOST_OF_A_KIND = 12;
  private static final int LONGEST = 120;

  private final Set<String> texts = new LinkedHashSet<>();
  private final Set<String> numbers = new LinkedHashSet<>();
  private final Set<String> patterns = new LinkedHashSet<>();

  private ComparedConstants() {}

  /** On the event thread. Its stack has the code that waits for the button of a modal dialog. */
  public static Json of(Component widget) {
    ComparedConstants constants = new ComparedConstants();
    List<Object> listeners = WidgetTraits.allListeners(widget);
    CalledMethods code = new CalledMethods(WidgetTraits.loaderOf(listeners));
    try {
      code.fromListeners(listeners).all();
      for (StackTraceElement frame : new Throwable().getStackTrace()) {
        if (!(widget instanceof JTextComponent || frame.getClassName().startsWith("luthier."))) {
          code.from(frame.getClassName().replace('.', '/'), frame.getMethodName());
        }
      }
      constants.readAll(code.all());
    } catch (RuntimeException | LinkageError codeOfAnUnforeseenKind) {
      // What was read so far serves.
    }
    Json json = new Json().put("texts", constants.texts).put("numbers", constants.numbers);
    return json.put("patterns", constants.patterns);
  }

  /** A pattern is often compiled once, where its class or object is made. */
  private void readAll(List<ClassFile.Body> bodies) {
    Set<ClassFile> files = new LinkedHashSet<>();
    for (ClassFile.Body body : bodies) {
      read(Instruction.allOf(body), true);
      files.add(body.file());
    }
    for (ClassFile file : files) {
      List<ClassFile.Body> makers = new ArrayList<>(file.bodies);
      makers.removeIf(body -> !body.name.startsWith("<"));
      makers.forEach(body -> read(Instruction.allOf(body), false));
    }
  }

  private void read(List<Instruction> code, boolean takesAll) {
    for (int at = 1; at < code.size(); at++) {
      Instruction one = code.get(at);
      boolean comparesNumbers =
          Opcodes.within(one.opcode, Opcodes.IF_ICMPEQ, Opcodes.IF_ICMPLE)
              || Opcodes.within(one.opcode, Opcodes.LCMP, Opcodes.DCMPG);
      if (comparesNumbers && takesAll) {
        add(numbers, code.get(at - 1).literal);
      } else if (!one.isACall()) {
        continue;
      } else if (TAKES_A_PATTERN.matcher(one.member.owner + "." + one.member.name).matches()) {
        add(patterns, textBefore(code, at));
      } else if (takesAll && COMPARES.matcher(one.member.name).matches()) {
        add(texts, textBefore(code, at));
      }
    }
  }

  private static Object textBefore(List<Instruction> code, int call) {
    for (int at = call - 1; at >= Math.max(0, call - REACH); at--) {
      if (code.get(at).literal instanceof String) {
        return code.get(at).literal;
      }
    }
    return null;
  }

  private static void add(Set<String> kind, Object constant) {
    String text = constant == null ? "" : constant.toString();
    if (!text.trim().isEmpty() && text.length() <= LONGEST && kind.size() < MOST_OF_A_KIND) {
      kind.add(text);
    }
  }
}
