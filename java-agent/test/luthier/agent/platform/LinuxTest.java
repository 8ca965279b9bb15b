package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import luthier.agent.jvm.Threads;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
@Timeout(60)
class LinuxTest {
  private final Platform linux = new Linux();

  @Test
  void aWindowsJvmIsNotTakenForLinuxThoughItCanReadProc() {
    assertInstanceOf(Linux.class, Platforms.choose('/', true));
    assertInstanceOf(MacOs.class, Platforms.choose('/', false));
    assertInstanceOf(Windows.class, Platforms.choose('\\', true));
  }

  @ParameterizedTest
  @CsvSource({
    "7 (main) R 1, true",
    "7 (main) D 1, true",
    "7 (main) S 1, false",
    "7 (a) R (b) S 1, false",
    "'', false"
  })
  void aThreadsStateFollowsItsNameWhateverThatHolds(String stat, boolean wantsACore) {
    assertEquals(wantsACore, LinuxScheduler.wantsACore(stat));
  }

  @Test
  void eachJvmClaimsTheFirstFreeSlot(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("0.requests"), "first");
    Files.writeString(folder.resolve("1.requests"), "second");
    for (String expected : List.of("first", "second")) {
      Pipes pipes = linux.claimPipes(folder.toFile());
      pipes.messages.close();
      try (InputStream requests = pipes.requests) {
        assertEquals(expected, new String(requests.readAllBytes(), UTF_8));
      }
    }
    assertThrows(IOException.class, () -> linux.claimPipes(folder.toFile()));
  }

  @Test
  void aChildIsListedWhileItLives() throws Exception {
    Process child = new ProcessBuilder("cat", "-").start();
    try {
      ChildProcess listed = awaitIdleChild();
      assertEquals("cat", listed.program);
      assertEquals("cat\0-\0", listed.commandLine);
    } finally {
      child.destroy();
      child.waitFor();
    }
    assertEquals(List.of(), linux.childProcesses(Threads.all()));
  }

  private ChildProcess awaitIdleChild() throws InterruptedException {
    while (true) {
      for (ChildProcess child : linux.childProcesses(Threads.all())) {
        if (!child.isBusy) {
          return child;
        }
      }
      Thread.sleep(1);
    }
  }
}
