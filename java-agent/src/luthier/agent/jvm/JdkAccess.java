package luthier.agent.jvm;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Opens the JDK's closed packages to the agent, and to nobody else. */
public final class JdkAccess {
  private static volatile Instrumentation instrumentation;

  private JdkAccess() {}

  /** Comes before any package is opened. */
  public static void use(Instrumentation granted) {
    instrumentation = granted;
  }

  /**
   * Has these classes rewritten, and all that load later. The transformer stays, or another agent
   * that transforms them again would undo its work.
   */
  public static void rewrite(ClassFileTransformer transformer, Class<?>... types)
      throws UnmodifiableClassException {
    instrumentation.addTransformer(transformer, true);
    if (types.length > 0) {
      instrumentation.retransformClasses(types);
    }
  }

  static Class<?>[] loadedClasses() {
    return instrumentation.getAllLoadedClasses();
  }

  /**
   * Opens packages of the module that holds a class. It works by reflection, because this is Java 8
   * bytecode. On Java 8, which has no modules, it does nothing.
   */
  public static void openPackages(Class<?> member, String... names)
      throws ReflectiveOperationException {
    for (Method redefine : Instrumentation.class.getMethods()) {
      if (redefine.getName().equals("redefineModule")) {
        Method moduleOf = Class.class.getMethod("getModule");
        Set<Object> agent = Collections.singleton(moduleOf.invoke(JdkAccess.class));
        Map<String, Set<Object>> opens = new HashMap<>();
        for (String name : names) {
          opens.put(name, agent);
        }
        Set<?> none = Collections.emptySet();
        Map<?, ?> nothing = Collections.emptyMap();
        redefine.invoke(
            instrumentation, moduleOf.invoke(member), none, nothing, opens, none, nothing);
      }
    }
  }

  public static <T extends AccessibleObject> T accessible(T member) {
    member.setAccessible(true);
    return member;
  }

  public static IllegalStateException unsupported(ReflectiveOperationException cause) {
    return new IllegalStateException("Luthier does not support this Java runtime", cause);
  }
}
