package luthier.agent.platform;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;

/**
 * Works out which threads want a core with Java alone. A thread's state is not enough: it reads as
 * runnable while it waits in native code, and as waiting when it was woken and has yet to run.
 */
final class PortableScheduler implements Scheduler {
  private static final Pattern OF_THE_JVM =
      Pattern.compile(
          "luthier-|Reference Handler|Signal Dispatcher|Attach Listener|Notification Thread"
              + "|Common-Cleaner|Java2D Disposer|DestroyJavaVM|JDWP ");

  /** The native methods in which a thread waits for something outside the JVM. */
  private static final Pattern WAITS =
      Pattern.compile(
          "(?i)(?!java\\.lang\\.Object\\.).*((Socket\\w*|FileInputStream)\\.\\w*read"
              + "|accept|poll|select0|wait|receive|connect|loop|CompletionStatus)\\w*");

  /** A thread that wants a core for longer than this in one step is an endless loop. */
  private static final long MOST_MILLIS = 4_000;

  /** One that seems to want a core and gets none for so long waits in a way that is not known. */
  private static final long LONGEST_WAIT_FOR_A_CORE_MILLIS = 1_000;

  /** Most work is over before the slow classes that tell a thread's CPU time are needed. */
  private static final long SHORT_MILLIS = 100;

  /** A thread that has wanted a core at each look since some time. */
  private static final class Stretch {
    final long began = Threads.nowMillis();
    long progressed = began;
    long firstCpuMillis = -1;
    long lastCpuMillis = -1;
  }

  private final Set<Long> endless = new HashSet<>();
  private final Set<StackTraceElement> unknownWaits = new HashSet<>();
  private final Map<Thread, Stretch> stretches = new HashMap<>();

  /** For each thread that only seems to want a core, the CPU time at which it stands. */
  private final Map<Long, Long> stuckAt = new HashMap<>();

  @Override
  public void begin() {
    stretches.clear();
  }

  @Override
  public boolean anyRunnable() {
    for (Thread thread : Threads.allWithVirtual()) {
      if (thread == Thread.currentThread() || !wantsACore(thread) || isIgnored(thread)) {
        stretches.remove(thread);
      } else {
        follow(thread, stretches.computeIfAbsent(thread, first -> new Stretch()));
        return true;
      }
    }
    return false;
  }

  private boolean isIgnored(Thread thread) {
    Long cpuMillis = stuckAt.get(thread.getId());
    return endless.contains(thread.getId())
        || (cpuMillis != null && cpuMillis == ThreadDetails.cpuMillis(thread));
  }

  private boolean wantsACore(Thread thread) {
    Thread.State state = thread.getState();
    if (state == Thread.State.TERMINATED || OF_THE_JVM.matcher(thread.getName()).lookingAt()) {
      return false;
    } else if (state == Thread.State.RUNNABLE) {
      return !waitsInNativeCode(thread);
    } else if (state == Thread.State.BLOCKED) {
      // It is in this state too from the moment that it is notified.
      return !ThreadDetails.awaitsAHeldLock(thread);
    }
    return thread.isInterrupted() || WakeUps.isWoken(thread) || isOfAPoolWithWork(thread);
  }

  /** Such a pool wakes its threads by itself. */
  private static boolean isOfAPoolWithWork(Thread thread) {
    Object blocker = LockSupport.getBlocker(thread);
    if (!(blocker instanceof ForkJoinPool)) {
      return false;
    }
    ForkJoinPool pool = (ForkJoinPool) blocker;
    return pool.hasQueuedSubmissions() || pool.getQueuedTaskCount() > 0;
  }

  private boolean waitsInNativeCode(Thread thread) {
    StackTraceElement[] stack = thread.getStackTrace();
    if (stack.length == 0 || !stack[0].isNativeMethod()) {
      return false;
    }
    String method = stack[0].getClassName() + "." + stack[0].getMethodName();
    return WAITS.matcher(method).matches() || unknownWaits.contains(stack[0]);
  }

  private void follow(Thread thread, Stretch stretch) {
    long now = Threads.nowMillis();
    if (now - stretch.began < SHORT_MILLIS) {
      return;
    }
    long cpuMillis = ThreadDetails.cpuMillis(thread);
    if (cpuMillis < 0) {
      cpuMillis = now;
    }
    if (stretch.firstCpuMillis < 0) {
      stretch.firstCpuMillis = cpuMillis;
    }
    if (cpuMillis != stretch.lastCpuMillis) {
      stretch.lastCpuMillis = cpuMillis;
      stretch.progressed = now;
    }
    if (cpuMillis - stretch.firstCpuMillis > MOST_MILLIS) {
      endless.add(thread.getId());
    } else if (now - stretch.progressed > LONGEST_WAIT_FOR_A_CORE_MILLIS) {
      noteTheWaitOf(thread, cpuMillis);
    }
  }

  private void noteTheWaitOf(Thread thread, long cpuMillis) {
    stuckAt.put(thread.getId(), cpuMillis);
    StackTraceElement[] stack = thread.getStackTrace();
    if (stack.length > 0 && !AppCode.isJdk(stack[0].getClassName())) {
      unknownWaits.add(stack[0]);
    }
  }
}
