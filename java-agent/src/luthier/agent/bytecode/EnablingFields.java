package luthier.agent.bytecode;

import java.awt.Component;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import luthier.agent.protocol.Json;

/**
 * The app's fields that decide whether a widget is enabled, and those that its handlers write.
 * Where the first of one widget meet the second of another, that other may enable it.
 */
public final class EnablingFields {
  /** Methods that change the list, model or text that a field holds. */
  private static final Pattern CHANGES =
      Pattern.compile("(add|put|push|insert|append|remove|clear|set(?!Enabled|Visible)|offer).*");

  /** How many instructions may lie between the reading of a field and such a call. */
  private static final int REACH = 6;

  private EnablingFields() {}

  /** On the event thread. */
  public static Json of(Component widget) {
    List<Object> listeners = WidgetTraits.allListeners(widget);
    ClassLoader loader = WidgetTraits.loaderOf(listeners);
    Set<String> reads = new LinkedHashSet<>();
    Set<String> writes = new LinkedHashSet<>();
    try {
      for (ClassFile.Body body : new CalledMethods(loader).fromListeners(listeners).all()) {
        addWrites(body, writes);
      }
      for (Map.Entry<String, Class<?>> holder : WidgetTraits.holdingFields(widget).entrySet()) {
        ClassFile file = new AppMethods(loader).file(AppMethods.nameOf(holder.getValue()));
        for (ClassFile.Body body : file == null ? new ArrayList<ClassFile.Body>() : file.bodies) {
          addReads(Instruction.allOf(body), holder.getKey(), loader, reads);
        }
        reads.remove(holder.getKey());
      }
    } catch (RuntimeException | LinkageError codeOfAnUnforeseenKind) {
      // It only steers a search, so what was read so far serves.
    }
    return new Json().put("reads", reads).put("writes", writes);
  }

  private static void addWrites(ClassFile.Body body, Set<String> writes) {
    List<Instruction> code = Instruction.allOf(body);
    for (int at = 0; at < code.size() && !body.name.startsWith("<"); at++) {
      Instruction one = code.get(at);
      if (one.writesAField()) {
        writes.add(one.field());
      } else if (one.isACall() && CHANGES.matcher(one.member.name).matches()) {
        List<Instruction> before = code.subList(Math.max(0, at - REACH), at);
        before.stream()
            .filter(read -> read.readsAField() && read.member.descriptor.startsWith("L"))
            .forEach(read -> writes.add(read.field()));
      }
    }
  }

  /** The condition of a call is in its argument, or else was worked out before all such calls. */
  private static void addReads(
      List<Instruction> code, String holder, ClassLoader loader, Set<String> reads) {
    int firstReceiver = -1;
    for (int at = 0, start = 0; at < code.size(); at++) {
      if (!code.get(at).isACall() || !code.get(at).member.name.equals("setEnabled")) {
        continue;
      }
      int receiver = at - 1;
      while (receiver >= start
          && !(code.get(receiver).readsAField() && code.get(receiver).field().equals(holder))) {
        receiver--;
      }
      firstReceiver = firstReceiver < 0 ? Math.max(0, at - 2) : firstReceiver;
      if (receiver >= start) {
        Set<String> own = fieldsReadBy(code.subList(receiver + 1, at), loader);
        boolean isSwitchedOff = at == receiver + 2 && code.get(at - 1).opcode == Opcodes.ICONST_0;
        if (own.isEmpty() && !isSwitchedOff) {
          own = fieldsReadBy(code.subList(0, Math.min(firstReceiver, receiver)), loader);
        }
        reads.addAll(own);
      }
      start = at + 1;
    }
  }

  /** With those that it reads through getters. */
  private static Set<String> fieldsReadBy(List<Instruction> code, ClassLoader loader) {
    List<Instruction> all = new ArrayList<>(code);
    CalledMethods getters = new CalledMethods(loader);
    for (Instruction one : code) {
      if (one.isACall() && !one.member.descriptor.endsWith(")V")) {
        getters.from(one.member);
      }
    }
    getters.all().forEach(body -> all.addAll(Instruction.allOf(body)));
    Set<String> fields = new LinkedHashSet<>();
    for (Instruction one : all) {
      if (one.readsAField() && !one.member.name.contains("$")) {
        fields.add(one.field());
      }
    }
    return fields;
  }
}
