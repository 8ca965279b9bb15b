package luthier.agent.settle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TimerTask;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.jvm.Threads;

/**
 * The one-off tasks that a {@code java.util.Timer} or a scheduled executor will run soon. Settling
 * does not wait for them, as most only clear a message. A rip does, to see what they bring.
 */
public final class DelayedTasks {
  private static boolean isJdkOpen;

  private Set<Object> earlier = Collections.emptySet();

  /** What is scheduled by now is not the doing of the input that follows. */
  public void expectChange() {
    earlier = due(Long.MAX_VALUE);
  }

  /** Waits until the tasks that the last input scheduled have begun, and says if there were any. */
  public boolean await() {
    Set<Object> tasks = due(PendingWork.SOON_MILLIS);
    tasks.removeAll(earlier);
    long deadline = Threads.nowMillis() + 2 * PendingWork.SOON_MILLIS;
    while (!Collections.disjoint(tasks, due(Long.MAX_VALUE)) && Threads.nowMillis() < deadline) {
      Threads.pause(10);
    }
    return !tasks.isEmpty();
  }

  /** For an app that is over, whose timers and executors would not heed an interrupt. */
  public static void cancelAll() {
    for (Object task : all()) {
      if (task instanceof Future) {
        ((Future<?>) task).cancel(false);
      } else if (AppCode.owns(task)) {
        ((TimerTask) task).cancel();
      }
    }
  }

  private static Set<Object> due(long withinMillis) {
    Set<Object> tasks = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Object task : all()) {
      if (isDueOnce(task, withinMillis)) {
        tasks.add(task);
      }
    }
    return tasks;
  }

  private static boolean isDueOnce(Object task, long withinMillis) {
    if (task instanceof RunnableScheduledFuture) {
      RunnableScheduledFuture<?> future = (RunnableScheduledFuture<?>) task;
      boolean isSoon = future.getDelay(TimeUnit.MILLISECONDS) <= withinMillis;
      return isSoon && !future.isPeriodic() && !future.isCancelled();
    }
    try {
      long time = (Long) read(task, TimerTask.class, "nextExecutionTime");
      boolean isSoon = time - System.currentTimeMillis() <= withinMillis;
      return isSoon && (Long) read(task, TimerTask.class, "period") == 0;
    } catch (ReflectiveOperationException | RuntimeException anotherKindOfJvm) {
      return false;
    }
  }

  /** Each is a {@link TimerTask} or a {@link RunnableScheduledFuture}. */
  private static List<Object> all() {
    List<Object> tasks = new ArrayList<>();
    for (Thread thread : Threads.all()) {
      try {
        if (thread.getClass().getName().equals("java.util.TimerThread")) {
          Collections.addAll(tasks, (Object[]) read(read(thread, "queue"), "queue"));
        } else if (thread.getState() == Thread.State.TIMED_WAITING && !Threads.isSystem(thread)) {
          addOfExecutor(thread, tasks);
        }
      } catch (ReflectiveOperationException | RuntimeException anotherKindOfJvm) {
        continue;
      }
    }
    tasks.removeIf(Objects::isNull);
    return tasks;
  }

  private static void addOfExecutor(Thread thread, List<Object> tasks)
      throws ReflectiveOperationException {
    Object worker = runnableOf(thread);
    if (worker == null || !worker.getClass().getName().endsWith(".ThreadPoolExecutor$Worker")) {
      return;
    }
    Object executor = read(worker, "this$0");
    if (executor instanceof ScheduledThreadPoolExecutor) {
      tasks.addAll(((ScheduledThreadPoolExecutor) executor).getQueue());
    }
  }

  private static Object runnableOf(Thread thread) throws ReflectiveOperationException {
    try {
      return read(thread, Thread.class, "target");
    } catch (NoSuchFieldException sinceJava19) {
      return read(read(thread, Thread.class, "holder"), "task");
    }
  }

  private static Object read(Object object, String name) throws ReflectiveOperationException {
    return read(object, object.getClass(), name);
  }

  private static Object read(Object object, Class<?> owner, String name)
      throws ReflectiveOperationException {
    // Not before now, as most apps have no such thread.
    if (!isJdkOpen) {
      isJdkOpen = true;
      JdkAccess.openPackages(Object.class, "java.lang", "java.util", "java.util.concurrent");
    }
    return JdkAccess.accessible(owner.getDeclaredField(name)).get(object);
  }
}
