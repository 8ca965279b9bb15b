package luthier.agent.warm;

import java.util.Map;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.jvm.Threads;

/** A warm JVM outlives its app, and so never runs the code that the app has left for its exit. */
final class ShutdownHooks {
  private ShutdownHooks() {}

  static boolean mayIncludeOneOfTheApp() {
    try {
      Class<?> registry = Class.forName("java.lang.ApplicationShutdownHooks");
      synchronized (registry) {
        Map<?, ?> hooks =
            (Map<?, ?>) JdkAccess.accessible(registry.getDeclaredField("hooks")).get(null);
        return hooks.keySet().stream().anyMatch(hook -> isOfTheApp((Thread) hook));
      }
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }

  /** The JDK's hooks are system threads, or else have a class of their own. */
  private static boolean isOfTheApp(Thread hook) {
    Class<?> type = hook.getClass();
    return !Threads.isSystem(hook) && (type == Thread.class || type.getClassLoader() != null);
  }
}
