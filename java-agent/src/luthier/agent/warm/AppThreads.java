package luthier.agent.warm;

import java.util.List;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.platform.Platform;
import luthier.agent.platform.Scheduler;
import luthier.agent.protocol.Refusal;
import luthier.agent.settle.DelayedTasks;

/** The threads of an app that is over. */
final class AppThreads {
  private static final int MOST_THREADS = 200;
  private static final long PATIENCE_MILLIS = 200;

  private final Scheduler scheduler = Platform.current().newScheduler();

  void end() {
    DelayedTasks.cancelAll();
    List<Thread> threads = Threads.allWithVirtual();
    for (Thread thread : threads) {
      if (!Threads.isSystem(thread)
          && !thread.getName().startsWith("AWT-")
          && thread.getContextClassLoader() != ClassLoader.getSystemClassLoader()) {
        thread.interrupt();
      }
    }
    awaitQuiet();
    for (Thread thread : threads) {
      if (thread.getState() == Thread.State.TIMED_WAITING && isInTheApp(thread)) {
        Sleepers.end(thread);
      }
    }
    awaitQuiet();
    if (threads.size() > MOST_THREADS) {
      throw new Refusal("its threads do not end");
    }
  }

  private void awaitQuiet() {
    scheduler.begin();
    long deadline = Threads.nowMillis() + PATIENCE_MILLIS;
    while (scheduler.anyRunnable() && Threads.nowMillis() < deadline) {
      Threads.pause(1);
    }
  }

  /** One that waits with no limit does no harm, as nothing of its app is left to wake it. */
  static void requireThatNoneRuns() {
    List<Thread> threads = Threads.allWithVirtual();
    if (!Platform.current().childProcesses(threads).isEmpty()) {
      throw new Refusal("a process that it has started runs on");
    }
    for (Thread thread : threads) {
      if (thread.getState() != Thread.State.WAITING && isInTheApp(thread)) {
        throw new Refusal("its thread \"" + thread.getName() + "\" runs on");
      }
    }
  }

  private static boolean isInTheApp(Thread thread) {
    if (Threads.isSystem(thread)) {
      return false;
    }
    for (StackTraceElement frame : thread.getStackTrace()) {
      String name = frame.getClassName();
      if (!AppCode.isJdk(name) && !AppCode.isOfTheAgent(name)) {
        return true;
      }
    }
    return false;
  }
}
