package luthier.agent.jvm;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The virtual threads of Java 21 and later, which no thread group and no public method lists. */
public final class VirtualThreads {
  private static final String PACKAGE = "jdk.internal.vm";

  /** An app may have millions, and each look at them reads their stacks. */
  private static final int MOST_LISTED = 2_000;

  private static Object root;
  private static Method threadsOf;
  private static Method childrenOf;

  private VirtualThreads() {}

  public static void open() throws ReflectiveOperationException {
    Class<?> container;
    try {
      container = Class.forName(PACKAGE + ".ThreadContainer");
    } catch (ClassNotFoundException olderJava) {
      return;
    }
    JdkAccess.openPackages(Object.class, PACKAGE);
    threadsOf = container.getMethod("threads");
    childrenOf = container.getMethod("children");
    root = Class.forName(PACKAGE + ".ThreadContainers").getMethod("root").invoke(null);
  }

  public static boolean isVirtual(Thread thread) {
    return thread.getClass().getName().equals("java.lang.VirtualThread");
  }

  static List<Thread> all() {
    List<Thread> threads = new ArrayList<>();
    if (root != null) {
      collect(root, threads);
    }
    return threads;
  }

  /** Each executor and each structured task has a container of its own. */
  private static void collect(Object container, List<Thread> threads) {
    stream(threadsOf, container)
        .map(Thread.class::cast)
        .filter(VirtualThreads::isVirtual)
        .limit(MOST_LISTED - threads.size())
        .forEach(threads::add);
    stream(childrenOf, container).forEach(child -> collect(child, threads));
  }

  private static Stream<?> stream(Method method, Object container) {
    try {
      return (Stream<?>) method.invoke(container);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }
}
