package luthier.agent.swing;

import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import luthier.agent.faults.UncaughtExceptions;

/** Runs the agent's code on the event thread. Widgets are read nowhere else. */
public final class EventThread {
  private static volatile Runnable onAnswer = () -> {};

  private EventThread() {}

  /** Sets what to do each time the event thread has shown that it is not frozen. */
  public static void onAnswer(Runnable task) {
    onAnswer = task;
  }

  /** On the event thread, during long work of the agent's own, which is no freeze of the app. */
  public static void showLife() {
    onAnswer.run();
  }

  /** Waits without limit: it is the host that decides when an app is frozen. */
  public static <T> T call(Supplier<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    EventQueue.invokeLater(
        () -> {
          try {
            UncaughtExceptions.watchEventThread();
            result.complete(task.get());
          } catch (RuntimeException | Error e) {
            result.completeExceptionally(e);
          }
        });
    try {
      T answer = result.join();
      onAnswer.run();
      return answer;
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException ? (RuntimeException) e.getCause() : e;
    }
  }

  public static void run(Runnable task) {
    call(
        () -> {
          task.run();
          return null;
        });
  }

  /** Runs a task that stands for a person's input, so what it throws is the app's fault. */
  public static void input(Runnable task) {
    run(() -> UncaughtExceptions.blamingTheApp(task));
  }

  /** Returns when the events posted so far have been handled, or have opened a modal dialog. */
  public static void flush() {
    run(() -> {});
  }
}
