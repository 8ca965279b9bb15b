package luthier.agent.swing;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;
import javax.swing.Timer;
import luthier.agent.jvm.JdkAccess;

/** The running Swing timers, whose queue Swing keeps private. */
public final class SwingTimers {
  private static Method timerQueue;
  private static Field queuedTimers;
  private static Field timer;
  private static Method postTick;

  private SwingTimers() {}

  public static void open() throws ReflectiveOperationException {
    JdkAccess.openPackages(Timer.class, "javax.swing");
    Class<?> queue = Class.forName("javax.swing.TimerQueue");
    Class<?> entry = Class.forName("javax.swing.TimerQueue$DelayedTimer");
    timerQueue = JdkAccess.accessible(queue.getDeclaredMethod("sharedInstance"));
    queuedTimers = JdkAccess.accessible(queue.getDeclaredField("queue"));
    timer = JdkAccess.accessible(entry.getDeclaredField("timer"));
    postTick = JdkAccess.accessible(Timer.class.getDeclaredMethod("post"));
  }

  /** Queues a tick as Swing does, so none is added while the last one still shows a dialog. */
  public static void tick(Timer running) {
    try {
      postTick.invoke(running);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }

  /** Whether it is the one timer by which all SwingWorkers hand over their results. */
  public static boolean isOfWorkers(Timer timer) {
    return Arrays.stream(timer.getActionListeners())
        .anyMatch(listener -> listener.getClass().getName().startsWith("javax.swing.SwingWorker"));
  }

  /** The Swing timers that will fire within the given time. */
  public static List<Timer> dueWithin(long millis) {
    try {
      Set<Timer> due = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Object queued : (Collection<?>) queuedTimers.get(timerQueue.invoke(null))) {
        if (((Delayed) queued).getDelay(TimeUnit.MILLISECONDS) <= millis) {
          due.add((Timer) timer.get(queued));
        }
      }
      return new ArrayList<>(due);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }
}
