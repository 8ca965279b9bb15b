package luthier.agent.bytecode;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import luthier.agent.text.Texts;

/** The first calls that a handler makes, written for a person to read. */
final class CallList {
  private static final int MOST_CALLS = 12;

  private static final int LONGEST_CALL = 100;

  private final Set<String> calls = new LinkedHashSet<>();

  Set<String> all() {
    return calls;
  }

  /**
   * Adds texts that go to the JDK. Which of its methods get them depends on the compiler, as when
   * strings are joined.
   */
  void addTexts(List<Operand> arguments) {
    for (Operand argument : arguments) {
      if (argument.isConstant() && argument.value instanceof String) {
        for (String part : argument.token.split("[\\x01\\x02\"]")) {
          add(part.chars().anyMatch(Character::isLetter) ? '"' + part.trim() + '"' : "");
        }
      }
    }
  }

  void addCall(String type, String method, List<Operand> arguments) {
    String name = method.equals("<init>") ? "new " + simple(type) : simple(type) + "." + method;
    StringJoiner call = new StringJoiner(", ", name + "(", ")");
    for (Operand argument : arguments) {
      boolean isSetting = argument.token.matches("\\.[A-Z_]+");
      if (isSetting || (argument.isConstant() && !argument.token.startsWith("."))) {
        call.add(isSetting ? argument.token.substring(1) : argument.token);
      }
    }
    add(call.toString());
  }

  private void add(String call) {
    if (calls.size() < MOST_CALLS && !call.isEmpty()) {
      calls.add(Texts.cut(Texts.plain(call), LONGEST_CALL));
    }
  }

  static String simple(String type) {
    return type.substring(type.lastIndexOf('/') + 1);
  }
}
