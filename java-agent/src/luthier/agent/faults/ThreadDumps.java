package luthier.agent.faults;

import luthier.agent.jvm.Threads;

/** The stacks of threads, as text for a report. */
public final class ThreadDumps {

  private ThreadDumps() {}

  /** The stacks of the app's threads, the event thread first. */
  public static String dump() {
    StringBuilder dump = new StringBuilder();
    for (Thread thread : Threads.allWithVirtual()) {
      if (!Threads.isSystem(thread)) {
        String stack = stack(thread.getName(), thread.getState().name(), thread.getStackTrace());
        dump.insert(thread == Threads.eventThread() ? 0 : dump.length(), stack);
      }
    }
    return dump.toString();
  }

  static String stack(String name, String state, StackTraceElement[] frames) {
    StringBuilder stack = new StringBuilder("\"" + name + "\" " + state + "\n");
    for (StackTraceElement frame : frames) {
      stack.append("\tat ").append(frame).append('\n');
    }
    return stack.toString();
  }
}
