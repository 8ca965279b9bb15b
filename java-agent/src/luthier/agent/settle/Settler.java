package luthier.agent.settle;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.PaintEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.swing.Timer;
import luthier.agent.faults.UncaughtExceptions;
import luthier.agent.jvm.Threads;
import luthier.agent.platform.Platform;
import luthier.agent.platform.Scheduler;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.SwingTimers;
import luthier.agent.swing.WindowStack;
import luthier.agent.swing.input.WindowManager;
import luthier.agent.warm.WarmJvm;

/**
 * Waits until the GUI has finished reacting: no thread is running, no event is queued, no short
 * timer, sleeping worker or child process is about to post one, and the front window has the focus.
 */
public final class Settler {
  /** Work that goes on for longer is taken to be endless, like a clock, and is not waited for. */
  private static final long PATIENCE_MILLIS = 3_000;

  private static final long SHORTEST_PAUSE_MICROS = 300;
  private static final long LONGEST_PAUSE_MICROS = 25_000;

  /** A queue that is still not empty after this many turns is fed by an animation. */
  private static final int MOST_TURNS = 12;

  private final Scheduler scheduler = Platform.current().newScheduler();
  private final PollingThreads pollingThreads = new PollingThreads();
  public final PassingControls passingControls = new PassingControls();
  private volatile boolean exiting;
  private boolean owesATick = true;

  public Settler() {
    try {
      Thread hook = Threads.newSystemThread("luthier-exit", () -> exiting = true);
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      exiting = true;
    }
  }

  /** The app is about to get input, or to start again. */
  public void expectChange() {
    owesATick = true;
    FlashedLabels.expectChange();
    Platform.current().watchChildProcessesAnew();
  }

  /** Takes the work that is known to be endless, and returns what else turned out to be. */
  public List<String> settle(List<String> known) {
    UncaughtExceptions.watch();
    Set<String> endless = new HashSet<>(known);
    Map<String, Long> since = new HashMap<>();
    long began = Threads.nowMillis();
    long deadline = began + 5 * PATIENCE_MILLIS;
    scheduler.begin();
    int turns = 0;
    // Two quiet looks in a row, as one can miss work that passes between two threads.
    for (int quiet = 0; quiet < 2 && Threads.nowMillis() < deadline && !WarmJvm.isOver(); ) {
      Toolkit.getDefaultToolkit().sync();
      switch (EventThread.call(() -> look(endless, since))) {
        case WORKING:
          pauseInAWaitSince(began);
          quiet = 0;
          turns = 0;
          break;
        case QUEUED:
          turns++;
          boolean isAnimation = turns >= MOST_TURNS;
          quiet = isAnimation ? quiet + 1 : 0;
          break;
        default:
          quiet++;
      }
      if (quiet == 2 && owesATick && tickPollers(endless)) {
        quiet = 0;
      }
    }
    awaitExit();
    endless.removeAll(known);
    return new ArrayList<>(endless);
  }

  /** Each look takes a core from the app, so a long wait has fewer of them. */
  static void pauseInAWaitSince(long began) {
    long part = TimeUnit.MILLISECONDS.toMicros(Threads.nowMillis() - began) / 20;
    Threads.pauseMicros(Math.max(SHORTEST_PAUSE_MICROS, Math.min(part, LONGEST_PAUSE_MICROS)));
  }

  /** Waits only until the input has been handled, and the front window has the focus. */
  public void hurry() {
    UncaughtExceptions.watch();
    long deadline = Threads.nowMillis() + PATIENCE_MILLIS;
    int turns = 0;
    for (int quiet = 0; quiet < 2 && Threads.nowMillis() < deadline && !WarmJvm.isOver(); ) {
      Toolkit.getDefaultToolkit().sync();
      Activity activity = EventThread.call(Settler::lookAtTheEventThread);
      if (activity == Activity.WORKING) {
        Threads.pause(2);
      }
      boolean isAnimation = activity == Activity.QUEUED && ++turns >= MOST_TURNS;
      quiet = activity == Activity.QUIET || isAnimation ? quiet + 1 : 0;
    }
  }

  private enum Activity {
    WORKING,
    QUEUED,
    QUIET
  }

  /** On the event thread, so that no handler can start new work between the checks. */
  private Activity look(Set<String> endless, Map<String, Long> since) {
    FlashedLabels.look();
    passingControls.look();
    if (scheduler.anyRunnable()) {
      return Activity.WORKING;
    }
    Set<String> pending = PendingWork.list();
    long now = Threads.nowMillis();
    for (String work : pending) {
      if (now - since.computeIfAbsent(work, first -> now) > PATIENCE_MILLIS) {
        endless.add(work);
      }
    }
    return endless.containsAll(pending) ? lookAtTheEventThread() : Activity.WORKING;
  }

  private static Activity lookAtTheEventThread() {
    if (!WindowManager.arrange()) {
      return Activity.WORKING;
    }
    AWTEvent next = Toolkit.getDefaultToolkit().getSystemEventQueue().peekEvent();
    return next == null || next instanceof PaintEvent ? Activity.QUIET : Activity.QUEUED;
  }

  /**
   * Gives each polling timer and thread its next round, and says whether there was one. Otherwise,
   * what it makes of a step would show after some later step, and after another in the next run.
   */
  private boolean tickPollers(Set<String> endless) {
    owesATick = false;
    boolean awaited = pollingThreads.awaitARound(endless);
    List<Timer> pollers = PendingWork.pollers();
    pollers.forEach(SwingTimers::tick);
    return awaited || !pollers.isEmpty();
  }

  /** AWT ends a second after the last window is disposed, but only if its queue is left alone. */
  private void awaitExit() {
    long deadline = Threads.nowMillis() + PATIENCE_MILLIS;
    while (exiting
        || (!WindowStack.anyDisplayable() && !WarmJvm.isOver() && Threads.nowMillis() < deadline)) {
      Threads.pause(2);
    }
  }
}
