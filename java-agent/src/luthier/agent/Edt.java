package luthier.agent;

import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs the agent's code on the event thread. Widgets are read nowhere else. */
final class Edt {
  private static volatile Runnable onAnswer = () -> {};

  private Edt() {}

  /** Sets what to do each time the event thread has shown that it is not frozen. */
  static void onAnswer(Runnable task) {
    onAnswer = task;
  }

  /** On the event thread, during long work of the agent's own, which is no freeze of the app. */
  static void showLife() {
    onAnswer.run();
  }

  /** Waits without limit: it is the host that decides when an app is frozen. */
  static <T> T call(Supplier<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    EventQueue.invokeLater(
        () -> {
          try {
            Faults.watchEventThread();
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

  static void run(Runnable task) {
    call(
        () -> {
          task.run();
          return null;
        });
  }

  /** Runs a task that stands for a person's input, so what it throws is the app's fault. */
  static void input(Runnable task) {
    run(() -> Faults.blamingTheApp(task));
  }

  /** Returns when the events posted so far have been handled, or have opened a modal dialog. */
  static void flush() {
    run(() -> {});
  }
}
