import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.InvocationEvent;
import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * An agent that writes a line for each step of a replay: its milliseconds, less those in which the
 * event thread handled anything but Luthier's own tasks. A step lasts until the next one begins.
 */
public final class OwnShare extends EventQueue {
  private final PrintStream out;
  private final Set<AWTEvent> tasksOfLuthier = ConcurrentHashMap.newKeySet();
  private boolean isPerforming;
  private boolean isBusy;
  private long busyNanos;
  private long lastChange;
  private long stepBegan;

  private OwnShare(PrintStream out) {
    this.out = out;
  }

  public static void premain(String file) throws FileNotFoundException {
    Toolkit.getDefaultToolkit().getSystemEventQueue().push(new OwnShare(new PrintStream(file)));
  }

  @Override
  public void postEvent(AWTEvent event) {
    if (event instanceof InvocationEvent
        && Thread.currentThread().getName().startsWith("luthier")) {
      tasksOfLuthier.add(event);
      boolean performs =
          Arrays.stream(new Throwable().getStackTrace())
              .anyMatch(frame -> frame.getMethodName().equals("perform"));
      if (performs && !isPerforming) {
        beginAStep();
      }
      isPerforming = performs;
    }
    super.postEvent(event);
  }

  private synchronized void beginAStep() {
    setBusy(isBusy);
    if (stepBegan != 0) {
      out.println((lastChange - stepBegan - busyNanos) / 1e6);
    }
    stepBegan = lastChange;
    busyNanos = 0;
  }

  /** Returns whether it was before. */
  private synchronized boolean setBusy(boolean busy) {
    long now = System.nanoTime();
    boolean wasBusy = isBusy;
    busyNanos += wasBusy ? now - lastChange : 0;
    lastChange = now;
    isBusy = busy;
    return wasBusy;
  }

  @Override
  protected void dispatchEvent(AWTEvent event) {
    boolean wasBusy = setBusy(!tasksOfLuthier.remove(event));
    try {
      super.dispatchEvent(event);
    } finally {
      setBusy(wasBusy);
    }
  }

  /** A modal dialog waits for its events inside the handler that has opened it. */
  @Override
  public AWTEvent getNextEvent() throws InterruptedException {
    boolean wasBusy = setBusy(false);
    try {
      return super.getNextEvent();
    } finally {
      setBusy(wasBusy);
    }
  }
}
