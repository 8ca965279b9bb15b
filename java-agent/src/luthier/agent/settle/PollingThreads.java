package luthier.agent.settle;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import luthier.agent.bytecode.ClassFile;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.Popups;

/**
 * Threads that sleep in a loop and enable or disable widgets when they wake. They cannot be woken
 * early, so each step has to wait for them. A clock sleeps in a loop too and need not be waited
 * for, so the loop's code is read to tell the two apart.
 */
final class PollingThreads {
  /** How many calls deep the code of a loop is read. */
  private static final int MOST_CALLS = 3;

  private final Map<String, Boolean> switchesWidgets = new HashMap<>();

  /**
   * Waits until each has woken once, and says whether any has. One that sleeps for too long is
   * added to the endless work, and is not waited for again.
   */
  boolean awaitARound(Set<String> endless) {
    Map<Thread, String> pollers = new HashMap<>();
    for (Thread thread : Threads.all()) {
      StackTraceElement loop = PendingWork.asleepIn(thread);
      if (loop != null && switchesWidgets(loop, thread)) {
        pollers.put(thread, PendingWork.name(loop) + "/slow");
      }
    }
    pollers.values().removeAll(endless);
    // To open a menu changes nothing that they poll.
    if (pollers.isEmpty() || EventThread.call(Popups::anyOpen)) {
      return false;
    }
    Map<Thread, Long> before = new HashMap<>();
    pollers.keySet().forEach(thread -> before.put(thread, pausesOf(thread)));
    long began = Threads.nowMillis();
    while (!before.isEmpty() && Threads.nowMillis() - began < PendingWork.SOON_MILLIS) {
      Settler.pauseInAWaitSince(began);
      before.entrySet().removeIf(was -> pausesOf(was.getKey()) != was.getValue());
    }
    before.keySet().forEach(thread -> endless.add(pollers.get(thread)));
    return before.size() < pollers.size();
  }

  @SuppressWarnings("deprecation") // Java 8 has no other id of a thread.
  private static long pausesOf(Thread thread) {
    try {
      ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
      return info == null ? -1 : info.getWaitedCount();
    } catch (LinkageError runtimeWithoutManagement) {
      return -1;
    }
  }

  private boolean switchesWidgets(StackTraceElement loop, Thread thread) {
    String owner = loop.getClassName().replace('.', '/');
    return switchesWidgets(thread.getContextClassLoader(), owner, loop.getMethodName(), MOST_CALLS);
  }

  private boolean switchesWidgets(ClassLoader loader, String owner, String method, int depth) {
    if (depth < 0 || loader == null || AppCode.isJdk(owner.replace('/', '.'))) {
      return false;
    }
    String key = owner + " " + method + " " + depth;
    if (!switchesWidgets.containsKey(key)) {
      switchesWidgets.put(key, readsAsSwitching(loader, owner, method, depth));
    }
    return switchesWidgets.get(key);
  }

  private boolean readsAsSwitching(ClassLoader loader, String owner, String method, int depth) {
    try {
      ClassFile file = ClassFile.of(loader, owner);
      for (ClassFile.Call call : file.callsOf(method)) {
        // An object that the loop makes matters as a task for the event thread.
        String next = call.name.equals("<init>") ? "run" : call.name;
        if (next.equals("setEnabled")
            || (next.equals("isEnabled") && call.owner.matches("javax/swing/.*|java/awt/.*"))
            || switchesWidgets(loader, call.owner, next, depth - 1)) {
          return true;
        }
      }
    } catch (IOException | IndexOutOfBoundsException unreadable) {
      // It is then taken for a clock.
    }
    return false;
  }
}
