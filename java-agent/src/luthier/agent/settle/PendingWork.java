package luthier.agent.settle;

import java.awt.event.ActionListener;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.swing.Timer;
import javax.swing.text.Caret;
import luthier.agent.faults.Deadlocks;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.jvm.VirtualThreads;
import luthier.agent.platform.Platform;
import luthier.agent.swing.SwingTimers;

/**
 * Work that holds no core now but will change the GUI soon. Each piece is named by its code, so
 * that one found to be endless is recognised in later launches too.
 */
final class PendingWork {
  static final long SOON_MILLIS = 1_500;

  /** A clock and a task may sleep in one such method, so its caller names the work. */
  private static final Pattern SLEEP_HELPER = Pattern.compile("(?i).*(sleep|pause|delay).*");

  /** Where a thread waits for a server, a process or its output, or the name service. */
  private static final Pattern AWAITS =
      Pattern.compile(
          "SocketInputStream\\.read|SocketChannelImpl\\.read|Socket\\.connect|waitFor"
              + "|FileInputStream\\.read|AddressImpl\\.lookup");

  private PendingWork() {}

  static Set<String> list() {
    Set<String> work = new HashSet<>();
    for (Timer timer : SwingTimers.dueWithin(SOON_MILLIS)) {
      for (ActionListener listener : timer.getActionListeners()) {
        String name = AppCode.className(listener);
        if (SwingTimers.isOfWorkers(timer) || isAppTimer(listener)) {
          work.add(name + "/" + timer.getDelay() + (timer.isRepeats() ? "/repeats" : ""));
        }
      }
    }
    List<Thread> threads = Threads.allWithVirtual();
    work.addAll(ChildProcesses.work(Platform.current().childProcesses(threads)));
    for (Thread thread : threads) {
      StackTraceElement frame = pausedIn(thread, PendingWork::sleepsOrAwaits);
      if (frame != null) {
        work.add(name(frame));
      }
    }
    return work;
  }

  static StackTraceElement asleepIn(Thread thread) {
    return pausedIn(thread, PendingWork::sleeps);
  }

  static String name(StackTraceElement frame) {
    return frame.getClassName() + "." + frame.getMethodName() + ":" + frame.getLineNumber();
  }

  /** The app's timers that tick too often ever to be waited out. */
  static List<Timer> pollers() {
    List<Timer> timers = SwingTimers.dueWithin(SOON_MILLIS);
    timers.removeIf(timer -> !timer.isRepeats() || timer.getDelay() > SOON_MILLIS);
    timers.removeIf(
        timer -> Arrays.stream(timer.getActionListeners()).noneMatch(PendingWork::isAppTimer));
    return timers;
  }

  /** Whether a timer of the app that was set for so long or longer will fire soon. */
  static boolean awaitsATimerOfAtLeast(long millis) {
    return SwingTimers.dueWithin(SOON_MILLIS).stream()
        .filter(timer -> !timer.isRepeats() && timer.getInitialDelay() >= millis)
        .flatMap(timer -> Arrays.stream(timer.getActionListeners()))
        .anyMatch(PendingWork::isAppTimer);
  }

  private static boolean isAppTimer(ActionListener listener) {
    return AppCode.owns(listener)
        && !(listener instanceof Caret)
        && !AppCode.className(listener).contains("Caret");
  }

  private static boolean sleeps(String method) {
    return method.startsWith("java.lang.Thread.sleep");
  }

  private static boolean sleepsOrAwaits(String method) {
    return sleeps(method)
        || AWAITS.matcher(method).find()
        || Platform.current().usesTheDisplay(method);
  }

  /** Reading a thread's stack stops the whole JVM, and a pool keeps its idle threads for long. */
  private static boolean isWaitingForWork(Thread thread) {
    Thread.State state = thread.getState();
    return state == Thread.State.WAITING
        || (state == Thread.State.TIMED_WAITING && LockSupport.getBlocker(thread) != null);
  }

  /** The app's code in which a thread has paused for such a cause, or null. */
  private static StackTraceElement pausedIn(Thread thread, Predicate<String> cause) {
    // A virtual thread also reads as waiting while it is in a call to a socket.
    boolean isIdle =
        isWaitingForWork(thread)
            && !Deadlocks.awaitsALock(thread)
            && !VirtualThreads.isVirtual(thread);
    boolean isApps = thread != Thread.currentThread() && !Threads.isSystem(thread);
    String name = thread.getName();
    if (isIdle || !isApps || name.startsWith("AWT-") || name.equals("DestroyJavaVM")) {
      return null;
    }
    boolean paused = false;
    StackTraceElement helper = null;
    for (StackTraceElement frame : thread.getStackTrace()) {
      String method = frame.getClassName() + "." + frame.getMethodName();
      if (AppCode.isJdk(method)) {
        paused |= cause.test(method);
      } else if (paused && SLEEP_HELPER.matcher(frame.getMethodName()).matches()) {
        helper = frame;
      } else {
        return paused ? frame : null;
      }
    }
    return helper;
  }
}
