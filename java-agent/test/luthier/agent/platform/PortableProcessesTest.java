package luthier.agent.platform;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PortableProcessesTest {
  private static boolean catIsBusy() {
    return PortableProcesses.children().stream()
        .anyMatch(child -> child.program.equals("cat") && child.isBusy);
  }

  @Test
  @Timeout(60)
  void aChildThatWasIdleJustBeforeAnInputIsWatchedAgain() throws IOException, InterruptedException {
    Process server = new ProcessBuilder("cat").start();
    try {
      WakeUps.startsAProcess();
      while (catIsBusy()) {
        Thread.sleep(1);
      }
      PortableProcesses.watchAnew();
      assertTrue(catIsBusy());
    } finally {
      server.destroy();
    }
  }
}
