package luthier.agent.swing;

import java.awt.Component;
import java.awt.Window;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;
import javax.swing.Timer;
import luthier.agent.bytecode.Lambdas;
import luthier.agent.jvm.VirtualThreads;
import luthier.agent.settle.DelayedTasks;

/** What the agent needs and the JDK keeps private: modal blockers, timers, accessible contexts. */
public final class SwingInternals {
  private static Field accessibleContext;
  private static Field modalBlocker;
  private static Method timerQueue;
  private static Field queuedTimers;
  private static Field timer;
  private static Method postTick;

  private SwingInternals() {}

  /** A warm JVM also reads an exit's status from the stack. */
  public static void open(Instrumentation instrumentation, boolean warm) {
    try {
      openPackages(instrumentation, Window.class, "java.awt", "javax.swing");
      if (warm) {
        openPackages(instrumentation, Object.class, "java.lang");
      }
      VirtualThreads.open(instrumentation);
      Lambdas.allow(instrumentation);
      DelayedTasks.allow(instrumentation);
      Class<?> queue = Class.forName("javax.swing.TimerQueue");
      accessibleContext = Component.class.getDeclaredField("accessibleContext");
      modalBlocker = Window.class.getDeclaredField("modalBlocker");
      timerQueue = queue.getDeclaredMethod("sharedInstance");
      queuedTimers = queue.getDeclaredField("queue");
      timer = Class.forName("javax.swing.TimerQueue$DelayedTimer").getDeclaredField("timer");
      postTick = Timer.class.getDeclaredMethod("post");
      accessibleContext.setAccessible(true);
      modalBlocker.setAccessible(true);
      timerQueue.setAccessible(true);
      queuedTimers.setAccessible(true);
      timer.setAccessible(true);
      postTick.setAccessible(true);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  public static IllegalStateException unsupported(ReflectiveOperationException cause) {
    return new IllegalStateException("Luthier does not support this Java runtime", cause);
  }

  /** By reflection, because this is Java 8 bytecode and modules came with Java 9. */
  public static void openPackages(Instrumentation instrumentation, Class<?> member, String... names)
      throws ReflectiveOperationException {
    for (Method redefine : Instrumentation.class.getMethods()) {
      if (redefine.getName().equals("redefineModule")) {
        Method moduleOf = Class.class.getMethod("getModule");
        Set<Object> agent = Collections.singleton(moduleOf.invoke(SwingInternals.class));
        Map<String, Set<Object>> opens = new HashMap<>();
        for (String name : names) {
          opens.put(name, agent);
        }
        Set<?> none = Collections.emptySet();
        Map<?, ?> nothing = Collections.emptyMap();
        redefine.invoke(
            instrumentation, moduleOf.invoke(member), none, nothing, opens, none, nothing);
      }
    }
  }

  /** The modal dialog that keeps input from a window, or null. */
  public static Window blocker(Window window) {
    try {
      return (Window) modalBlocker.get(window);
    } catch (IllegalAccessException e) {
      throw unsupported(e);
    }
  }

  public static boolean hasAccessibleContext(Component component) {
    try {
      return accessibleContext.get(component) != null;
    } catch (IllegalAccessException e) {
      throw unsupported(e);
    }
  }

  /** Queues a tick as Swing does, so none is added while the last one still shows a dialog. */
  public static void tick(Timer running) {
    try {
      postTick.invoke(running);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  /** The Swing timers that will fire within the given time. */
  public static List<Timer> timersDueWithin(long millis) {
    try {
      Set<Timer> due = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Object queued : (Collection<?>) queuedTimers.get(timerQueue.invoke(null))) {
        if (((Delayed) queued).getDelay(TimeUnit.MILLISECONDS) <= millis) {
          due.add((Timer) timer.get(queued));
        }
      }
      return new ArrayList<>(due);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }
}
