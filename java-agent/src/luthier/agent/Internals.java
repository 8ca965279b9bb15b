package luthier.agent;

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

/** The two things that the agent needs and the JDK keeps private: modal blockers and timers. */
final class Internals {
  private static Field modalBlocker;
  private static Method timerQueue;
  private static Field queuedTimers;
  private static Field timer;

  private Internals() {}

  static void open(Instrumentation instrumentation) {
    try {
      openPackages(instrumentation);
      Class<?> queue = Class.forName("javax.swing.TimerQueue");
      modalBlocker = Window.class.getDeclaredField("modalBlocker");
      timerQueue = queue.getDeclaredMethod("sharedInstance");
      queuedTimers = queue.getDeclaredField("queue");
      timer = Class.forName("javax.swing.TimerQueue$DelayedTimer").getDeclaredField("timer");
      modalBlocker.setAccessible(true);
      timerQueue.setAccessible(true);
      queuedTimers.setAccessible(true);
      timer.setAccessible(true);
    } catch (ReflectiveOperationException e) {
      throw unsupported(e);
    }
  }

  private static IllegalStateException unsupported(ReflectiveOperationException cause) {
    return new IllegalStateException("Luthier does not support this Java runtime", cause);
  }

  /** By reflection, because this is Java 8 bytecode and modules came with Java 9. */
  private static void openPackages(Instrumentation instrumentation)
      throws ReflectiveOperationException {
    for (Method redefine : Instrumentation.class.getMethods()) {
      if (redefine.getName().equals("redefineModule")) {
        Method moduleOf = Class.class.getMethod("getModule");
        Set<Object> agent = Collections.singleton(moduleOf.invoke(Internals.class));
        Map<String, Set<Object>> opens = new HashMap<>();
        opens.put("java.awt", agent);
        opens.put("javax.swing", agent);
        Set<?> none = Collections.emptySet();
        Map<?, ?> nothing = Collections.emptyMap();
        redefine.invoke(
            instrumentation, moduleOf.invoke(Window.class), none, nothing, opens, none, nothing);
      }
    }
  }

  /** The modal dialog that keeps input from a window, or null. */
  static Window blocker(Window window) {
    try {
      return (Window) modalBlocker.get(window);
    } catch (IllegalAccessException e) {
      throw unsupported(e);
    }
  }

  /** The Swing timers that will fire within the given time. */
  static List<Timer> timersDueWithin(long millis) {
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
