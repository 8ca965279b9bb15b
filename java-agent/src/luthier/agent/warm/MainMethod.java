package luthier.agent.warm;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import luthier.agent.jvm.JdkAccess;

/** Starts an app as the {@code java} command does. */
final class MainMethod {
  private MainMethod() {}

  static void call(List<String> command, ClassLoader loader)
      throws IOException, ReflectiveOperationException {
    boolean isInAJar = command.get(0).equals("-jar");
    String name = isInAJar ? mainClassOf(command.get(1)) : command.get(0);
    Object arguments = command.subList(isInAJar ? 2 : 1, command.size()).toArray(new String[0]);
    Class<?> type = Class.forName(name.replace('/', '.'), true, loader);
    Method main = find(type, String[].class);
    if (main == null) {
      main = find(type);
    }
    if (main == null) {
      throw new NoSuchMethodException(name + ".main");
    }
    boolean isStatic = Modifier.isStatic(main.getModifiers());
    Object app =
        isStatic ? null : JdkAccess.accessible(type.getDeclaredConstructor()).newInstance();
    JdkAccess.accessible(main)
        .invoke(app, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
  }

  private static String mainClassOf(String file) throws IOException {
    try (JarFile jar = new JarFile(file)) {
      return jar.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS).trim();
    }
  }

  /** Since Java 25 it need be neither public nor static, and may take no arguments. */
  private static Method find(Class<?> type, Class<?>... parameters) {
    try {
      // Unlike the search below, this loads no class that only a private method names.
      return type.getMethod("main", parameters);
    } catch (NoSuchMethodException notPublic) {
      return declared(type, parameters);
    }
  }

  private static Method declared(Class<?> type, Class<?>[] parameters) {
    try {
      Method main = type.getDeclaredMethod("main", parameters);
      return Modifier.isPrivate(main.getModifiers()) ? null : main;
    } catch (NoSuchMethodException inheritedOrMissing) {
      return type.getSuperclass() == null ? null : declared(type.getSuperclass(), parameters);
    }
  }
}
