package luthier.agent.platform;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import luthier.agent.bytecode.EntryHook;
import luthier.agent.jvm.JdkAccess;

/**
 * Notes when the app wakes a parked thread or starts a process. Where the system is not asked,
 * nothing else tells of either until the thread or the process has got a core.
 */
public final class WakeUps implements ClassFileTransformer {
  private static final String PARKING = "java/util/concurrent/locks/LockSupport";
  private static final String PROCESS = "java/lang/ProcessImpl";

  private static final List<EntryHook> OF_PARKING =
      Arrays.asList(
          new EntryHook(PARKING, "unpark", "platform/WakeUps.unparks", 0),
          new EntryHook(PARKING, "park parkNanos parkUntil", "platform/WakeUps.parks"));
  private static final List<EntryHook> OF_PROCESSES =
      Collections.singletonList(new EntryHook(PROCESS, "start", "platform/WakeUps.startsAProcess"));

  /** The threads that were woken since they last parked. This kind of set never parks. */
  private static final Set<Thread> UNPARKED = ConcurrentHashMap.newKeySet();

  /** A thread that has ended is forgotten once there are so many. */
  private static final int MOST_THREADS = 4_096;

  private static final AtomicInteger PROCESSES = new AtomicInteger();

  private WakeUps() {}

  /** Comes before the app's main method. */
  public static void watch() {
    try {
      JdkAccess.rewrite(new WakeUps(), LockSupport.class, Class.forName("java.lang.ProcessImpl"));
    } catch (ClassNotFoundException | UnmodifiableClassException e) {
      throw new IllegalStateException("Luthier does not support this Java runtime", e);
    }
  }

  public static void unparks(Object thread) {
    if (thread != null && UNPARKED.add((Thread) thread) && UNPARKED.size() % MOST_THREADS == 0) {
      UNPARKED.removeIf(other -> !other.isAlive());
    }
  }

  public static void parks() {
    UNPARKED.remove(Thread.currentThread());
  }

  public static void startsAProcess() {
    PROCESSES.incrementAndGet();
  }

  /** Of a thread that reads as waiting: whether it only waits for a core. */
  static boolean isWoken(Thread thread) {
    return LockSupport.getBlocker(thread) != null && UNPARKED.contains(thread);
  }

  static int processesStarted() {
    return PROCESSES.get();
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    boolean parks = PARKING.equals(name);
    if (loader != null || !(parks || PROCESS.equals(name))) {
      return null;
    }
    try {
      return EntryHook.addAll(parks ? OF_PARKING : OF_PROCESSES, bytes);
    } catch (IOException e) {
      // The JVM would swallow an exception, and the app would seem to settle too early.
      System.err.println("Luthier cannot watch " + name + " on this Java: " + e.getMessage());
      Runtime.getRuntime().halt(1);
      return null;
    }
  }
}
