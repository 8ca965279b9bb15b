package luthier.agent;

import java.awt.event.ActionListener;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.swing.Timer;
import javax.swing.text.Caret;

/**
 * Work that holds no core now but will change the GUI soon. Each piece is named by its code, so
 * that one found to be endless is recognised in later launches too.
 */
final class PendingWork {
  private static final long SOON_MILLIS = 1_500;

  /** From a server, a process, the name service or the display. */
  private static final Pattern AWAITS_AN_ANSWER =
      Pattern.compile(
          "SocketInputStream\\.read|SocketChannelImpl\\.read|Socket\\.connect|waitFor"
              + "|AddressImpl\\.lookup|^sun\\.awt\\.X11|^sun\\.java2d\\.x11");

  private PendingWork() {}

  static Set<String> list() {
    Set<String> work = new HashSet<>();
    for (Timer timer : Internals.timersDueWithin(SOON_MILLIS)) {
      for (ActionListener listener : timer.getActionListeners()) {
        String name = AppCode.className(listener);
        if (name.startsWith("javax.swing.SwingWorker") || isAppTimer(listener)) {
          work.add(name + "/" + timer.getDelay() + (timer.isRepeats() ? "/repeats" : ""));
        }
      }
    }
    for (Thread thread : Threads.all()) {
      if (thread != Thread.currentThread() && !Threads.isSystem(thread)) {
        addIfInTheMiddleOfATask(thread, work);
      }
    }
    return work;
  }

  /** The app's timers that tick too often ever to be waited out. */
  static List<Timer> pollers() {
    List<Timer> timers = Internals.timersDueWithin(SOON_MILLIS);
    timers.removeIf(timer -> !timer.isRepeats() || timer.getDelay() > SOON_MILLIS);
    timers.removeIf(
        timer -> Arrays.stream(timer.getActionListeners()).noneMatch(PendingWork::isAppTimer));
    return timers;
  }

  private static boolean isAppTimer(ActionListener listener) {
    return AppCode.owns(listener)
        && !(listener instanceof Caret)
        && !AppCode.className(listener).contains("Caret");
  }

  private static void addIfInTheMiddleOfATask(Thread thread, Set<String> work) {
    boolean isIdle = thread.getState() == Thread.State.WAITING && !Deadlocks.awaitsALock(thread);
    if (isIdle || thread.getName().startsWith("AWT-")) {
      return;
    }
    boolean paused = false;
    for (StackTraceElement frame : thread.getStackTrace()) {
      String method = frame.getClassName() + "." + frame.getMethodName();
      if (AppCode.isJdk(method)) {
        paused |= method.startsWith("java.lang.Thread.sleep");
        paused |= AWAITS_AN_ANSWER.matcher(method).find();
      } else {
        if (paused) {
          work.add(method + ":" + frame.getLineNumber());
        }
        return;
      }
    }
  }
}
