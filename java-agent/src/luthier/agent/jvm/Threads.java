package luthier.agent.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The threads of this JVM. */
public final class Threads {
  private Threads() {}

  private static ThreadGroup root() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }

  /** Without the virtual ones. */
  public static List<Thread> all() {
    Thread[] threads = new Thread[root().activeCount() + 16];
    return Arrays.asList(threads).subList(0, root().enumerate(threads));
  }

  public static List<Thread> allWithVirtual() {
    List<Thread> threads = new ArrayList<>(all());
    threads.addAll(VirtualThreads.all());
    return threads;
  }

  /** Whether the JVM or the agent started a thread, rather than the app. */
  public static boolean isSystem(Thread thread) {
    return thread.getThreadGroup() == root();
  }

  /** AWT's event thread, found without initialising AWT. Null until there is one. */
  public static Thread eventThread() {
    for (Thread thread : all()) {
      if (thread.getClass().getName().equals("java.awt.EventDispatchThread")) {
        return thread;
      }
    }
    return null;
  }

  /** One that does not count as the app's. */
  public static Thread newSystemThread(String name, Runnable task) {
    return new Thread(root(), task, name);
  }

  public static void startDaemon(String name, Runnable task) {
    Thread thread = newSystemThread(name, task);
    thread.setDaemon(true);
    thread.start();
  }

  /** Yields the core between two looks at a condition. */
  public static void pause(long millis) {
    pauseMicros(TimeUnit.MILLISECONDS.toMicros(millis));
  }

  public static void pauseMicros(long micros) {
    Thread.interrupted();
    LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(micros));
  }

  public static long nowMillis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
