package luthier.agent.faults;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.LockSupport;
import luthier.agent.jvm.Threads;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Message;

/** Reports threads that wait for each other's locks, whether or not the event thread is one. */
public final class Deadlocks {
  private static final long WATCH_MILLIS = 1_000;

  private static int reported;

  private Deadlocks() {}

  public static void watch(Channel channel) {
    Threads.startDaemon(
        "luthier-deadlocks",
        () -> {
          while (true) {
            Threads.pause(WATCH_MILLIS);
            report(channel);
          }
        });
  }

  public static boolean awaitsALock(Thread thread) {
    Object blocker = LockSupport.getBlocker(thread);
    return thread.getState() == Thread.State.BLOCKED
        || blocker instanceof AbstractOwnableSynchronizer
            && blocker.getClass().getName().contains("Lock");
  }

  public static synchronized void report(Channel channel) {
    // The management classes are slow to load, so they wait until there is cause.
    if (Threads.all().stream().filter(Deadlocks::awaitsALock).count() < 2) {
      return;
    }
    try {
      ThreadMXBean threads = ManagementFactory.getThreadMXBean();
      long[] ids = threads.findDeadlockedThreads();
      if (ids != null && ids.length > reported) {
        reported = ids.length;
        channel.send(Message.DEADLOCK, dump(threads.getThreadInfo(ids, Integer.MAX_VALUE)));
      }
    } catch (LinkageError runtimeWithoutManagement) {
      // A deadlock of the event thread is still a freeze.
    }
  }

  private static String dump(ThreadInfo[] threads) {
    Arrays.sort(threads, Comparator.comparing(ThreadInfo::getThreadName));
    StringBuilder dump = new StringBuilder();
    for (ThreadInfo thread : threads) {
      String state =
          "waits for "
              + thread.getLockName()
              + ", which \""
              + thread.getLockOwnerName()
              + "\" holds";
      dump.append(ThreadDumps.stack(thread.getThreadName(), state, thread.getStackTrace()));
    }
    return dump.toString();
  }
}
