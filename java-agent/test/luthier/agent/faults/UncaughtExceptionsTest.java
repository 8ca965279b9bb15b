package luthier.agent.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UncaughtExceptionsTest {
  @Test
  void whatInputThrowsGoesToTheThreadsHandlerAndNoFurther() throws InterruptedException {
    List<Object> seen = new ArrayList<>();
    Error thrown = new StackOverflowError();
    Thread thread =
        new Thread(
            () -> {
              UncaughtExceptions.blamingTheApp(
                  () -> {
                    throw thrown;
                  });
              seen.add("went on");
            });
    thread.setUncaughtExceptionHandler((same, error) -> seen.add(error));
    thread.start();
    thread.join();
    assertEquals(List.of(thrown, "went on"), seen);
  }

  @Test
  void aTraceIsCut() {
    assertEquals(16_000, UncaughtExceptions.stackTrace(new Error("x".repeat(20_000))).length());
  }
}
