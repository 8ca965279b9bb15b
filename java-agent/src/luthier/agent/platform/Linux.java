package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import luthier.agent.protocol.Json;

/** Linux with an X server. */
final class Linux implements Platform {
  private static final long PAGE_BYTES = 4096;

  @Override
  public Pipes claimPipes(File folder) throws IOException {
    return Pipes.claim(folder, fifo -> fifo);
  }

  @Override
  public Scheduler newScheduler() {
    return IS_PORTABLE ? Platform.super.newScheduler() : new LinuxScheduler();
  }

  @Override
  public List<ChildProcess> childProcesses(List<Thread> threads) {
    return IS_PORTABLE ? Platform.super.childProcesses(threads) : LinuxProcesses.children(threads);
  }

  @Override
  public boolean usesTheDisplay(String method) {
    return method.startsWith("sun.awt.X11") || method.startsWith("sun.java2d.x11");
  }

  @Override
  public Json addCommandLine(Json startup) throws IOException {
    return startup.put("words", Arrays.asList(aboutThisProcess("cmdline").split("\0")));
  }

  @Override
  public List<String> environment() throws IOException {
    return Arrays.asList(aboutThisProcess("environ").split("\0"));
  }

  @Override
  public long residentBytes() throws IOException {
    String residentPages = aboutThisProcess("statm").split(" ")[1];
    return Long.parseLong(residentPages) * PAGE_BYTES;
  }

  private static String aboutThisProcess(String file) throws IOException {
    return new String(Files.readAllBytes(Paths.get("/proc/self", file)), UTF_8);
  }
}
