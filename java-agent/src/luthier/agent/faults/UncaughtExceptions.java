package luthier.agent.faults;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.Thread.UncaughtExceptionHandler;
import java.util.ArrayList;
import java.util.List;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Json;
import luthier.agent.protocol.Message;
import luthier.agent.text.Texts;
import luthier.agent.warm.WarmJvm;

/** Reports uncaught exceptions, then lets the app's own handler have them. */
public final class UncaughtExceptions implements UncaughtExceptionHandler {
  /** An animation can throw without end; the first few tell the story. */
  private static final int MOST_BETWEEN_SETTLES = 8;

  private static final List<Json> EARLY = new ArrayList<>();
  private static Channel channel;
  private static Throwable last;
  private static int reported;

  private final UncaughtExceptionHandler next;

  private UncaughtExceptions(UncaughtExceptionHandler next) {
    this.next = next;
  }

  /** Gets in front of the default handler. Called often, as the app may replace it any time. */
  public static synchronized void watch() {
    reported = 0;
    UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
    if (!(handler instanceof UncaughtExceptions)) {
      Thread.setDefaultUncaughtExceptionHandler(new UncaughtExceptions(handler));
    }
  }

  /** The same for the current thread, which AWT replaces when it has been idle. */
  public static void watchEventThread() {
    UncaughtExceptionHandler handler = Thread.currentThread().getUncaughtExceptionHandler();
    if (!(handler instanceof UncaughtExceptions)) {
      Thread.currentThread().setUncaughtExceptionHandler(new UncaughtExceptions(handler));
    }
  }

  public static synchronized boolean anyUnreported() {
    return channel == null && !EARLY.isEmpty();
  }

  public static synchronized void reportTo(Channel host) {
    channel = host;
    for (Json fault : EARLY) {
      channel.send(Message.FAULT, fault);
    }
  }

  /**
   * On the event thread. Does what a person's input would, such as expanding a tree. What the app's
   * listeners throw then is the app's fault, unlike what it throws when it is only being read.
   */
  public static void blamingTheApp(Runnable input) {
    try {
      input.run();
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    }
  }

  public static String stackTrace(Throwable error) {
    StringWriter text = new StringWriter();
    error.printStackTrace(new PrintWriter(text));
    return Texts.cut(text.toString(), 16_000);
  }

  private static synchronized void report(Thread thread, Throwable error) {
    if (error == last || reported++ >= MOST_BETWEEN_SETTLES) {
      return;
    }
    last = error;
    Json fault =
        new Json()
            .put("thread", thread.getName())
            .put("class", error.getClass().getName())
            .put("trace", stackTrace(error));
    if (channel == null) {
      EARLY.add(fault);
    } else {
      channel.send(Message.FAULT, fault);
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    if (WarmJvm.isOver()) {
      return;
    }
    if (!error.getClass().getName().equals("java.lang.ThreadDeath")) {
      report(thread, error);
    }
    if (next != null) {
      next.uncaughtException(thread, error);
    } else {
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      error.printStackTrace();
    }
  }
}
