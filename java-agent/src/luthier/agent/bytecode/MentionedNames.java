package luthier.agent.bytecode;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import luthier.agent.jvm.AppCode;

/** The names in the constant pools of a class and of those superclasses that are the app's. */
public final class MentionedNames {
  private static final Pattern TAKES_EVENT =
      Pattern.compile("/(MouseEvent|InputEvent|AWTEvent|EventObject);.*\\)");

  private final Set<String> names = new HashSet<>();
  private final Set<String> classes = new HashSet<>();
  private final Set<String> receivers = new HashSet<>();

  public MentionedNames(Class<?> type) throws IOException {
    for (Class<?> own = type; !AppCode.isJdk(own.getName()); own = own.getSuperclass()) {
      String path = own.getName().replace('.', '/');
      classes.add(path);
      ClassFile file = ClassFile.of(own);
      names.addAll(file.names());
      for (ClassFile.Call call : file.calls()) {
        if (TAKES_EVENT.matcher(call.descriptor).find()) {
          receivers.add(call.owner);
        }
      }
    }
  }

  public boolean any(String... wanted) {
    return Arrays.stream(wanted).anyMatch(names::contains);
  }

  /** Whether the code hands an event to other code of the app's, which may ask anything of it. */
  public boolean passesMouseEventsOn() {
    return receivers.stream()
        .anyMatch(name -> !classes.contains(name) && !AppCode.isJdk(name.replace('/', '.')));
  }
}
