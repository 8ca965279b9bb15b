package luthier.agent.platform;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;

/** What only the management classes tell of a thread. A trimmed runtime may lack them. */
final class ThreadDetails {
  private static final long NANOS_IN_A_MILLI = 1_000_000;

  private ThreadDetails() {}

  /** Negative if it is not known. */
  static long cpuMillis(Thread thread) {
    try {
      long nanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
      return nanos < 0 ? nanos : nanos / NANOS_IN_A_MILLI;
    } catch (LinkageError | UnsupportedOperationException unknown) {
      return -1;
    }
  }

  /** Of a thread that is blocked. If the lock is free, the thread is about to take it. */
  static boolean awaitsAHeldLock(Thread thread) {
    try {
      ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
      return info != null && info.getLockOwnerId() >= 0;
    } catch (LinkageError unknown) {
      return false;
    }
  }
}
