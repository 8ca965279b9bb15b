package luthier.agent.bytecode;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import luthier.agent.jvm.AppCode;

/** Finds the app's methods in its class files, so that no class is loaded before its time. */
final class AppMethods {
  private static final Map<ClassLoader, Map<String, Optional<ClassFile>>> FILES =
      new WeakHashMap<>();
  private static final Pattern ANONYMOUS = Pattern.compile(".*\\$\\d+");
  private static final Pattern OBFUSCATED = Pattern.compile(".{1,2}|[Il1O0o_]+|\\P{ASCII}+");

  private final ClassLoader loader;

  AppMethods(ClassLoader loader) {
    this.loader = loader;
  }

  /** Null for a class of the JDK, and for one that has no file. */
  ClassFile file(String name) {
    if (loader == null || name == null || AppCode.isJdk(name.replace('/', '.'))) {
      return null;
    }
    Map<String, Optional<ClassFile>> files = FILES.computeIfAbsent(loader, own -> new HashMap<>());
    return files.computeIfAbsent(name, this::read).orElse(null);
  }

  private Optional<ClassFile> read(String name) {
    try {
      return Optional.of(ClassFile.of(loader, name));
    } catch (IOException | RuntimeException generatedOrEncrypted) {
      return Optional.empty();
    }
  }

  /** The code that a class has or inherits from the app for a method, or null. */
  ClassFile.Body find(String type, String name, String descriptor) {
    for (ClassFile file = file(type); file != null; file = file(file.superclass)) {
      for (ClassFile.Body body : file.bodies) {
        if (body.name.equals(name) && body.descriptor.equals(descriptor)) {
          return body;
        }
      }
    }
    return null;
  }

  static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  static boolean isAnonymous(String className) {
    return ANONYMOUS.matcher(className).matches();
  }

  /** Whether a person chose a member's name. Compilers and obfuscators choose anew each time. */
  static boolean isChosen(String member) {
    return !member.contains("$") && !OBFUSCATED.matcher(member).matches();
  }
}
