package luthier.agent.settle;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class DelayedTasksTest {
  private final DelayedTasks tasks = new DelayedTasks();

  @Test
  void neitherARepeatingTaskNorADistantOneIsWaitedFor() {
    Timer timer = new Timer(true);
    try {
      tasks.expectChange();
      timer.schedule(nothing(), 1_000, 1_000);
      timer.schedule(nothing(), 3_600_000);
      assertFalse(tasks.await());
    } finally {
      timer.cancel();
    }
  }

  @Test
  void onlyATaskThatCameAfterTheMarkIsWaitedFor() throws InterruptedException {
    Timer timer = new Timer(true);
    CountDownLatch begun = new CountDownLatch(1);
    CompletableFuture<Void> release = new CompletableFuture<>();
    try {
      // The timer is kept busy, so that a task stays due however slow this machine is.
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              begun.countDown();
              release.join();
            }
          },
          0);
      begun.await();
      timer.schedule(nothing(), 0);
      tasks.expectChange();
      assertFalse(tasks.await());
      timer.schedule(nothing(), 0);
      assertTrue(tasks.await());
    } finally {
      timer.cancel();
      release.complete(null);
    }
  }

  private static TimerTask nothing() {
    return new TimerTask() {
      @Override
      public void run() {}
    };
  }
}
