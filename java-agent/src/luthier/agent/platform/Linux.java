package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.prefs.Preferences;

/** Linux with an X server. */
final class Linux implements Platform {
  private static final long PAGE_BYTES = 4096;

  /** The separator rules out a Windows JVM under Wine, which can read {@code /proc} too. */
  static boolean isUnderneath() {
    return File.separatorChar == '/' && new File("/proc/self/task").exists();
  }

  /** The host makes a pair of FIFOs for each slot. */
  @Override
  public Pipes claimPipes(File folder) throws IOException {
    for (int slot = 0; new File(folder, slot + ".requests").exists(); slot++) {
      if (new File(folder, slot + ".claimed").createNewFile()) {
        return new Pipes(
            new FileInputStream(new File(folder, slot + ".requests")),
            new FileOutputStream(new File(folder, slot + ".messages")));
      }
    }
    throw new IOException("all are taken");
  }

  @Override
  public Scheduler newScheduler() {
    return new LinuxScheduler();
  }

  @Override
  public List<ChildProcess> childProcesses(List<Thread> threads) {
    return LinuxProcesses.children(threads);
  }

  @Override
  public boolean usesTheDisplay(String method) {
    return method.startsWith("sun.awt.X11") || method.startsWith("sun.java2d.x11");
  }

  @Override
  public List<String> commandLine() throws IOException {
    return Arrays.asList(aboutThisProcess("cmdline").split("\0"));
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

  /** Asking for a root would create its folder. The host puts the system's in the home too. */
  @Override
  public List<Preferences> usedPreferences(File home) {
    List<Preferences> roots = new ArrayList<>();
    if (new File(home, ".java/.userPrefs").exists()) {
      roots.add(Preferences.userRoot());
    }
    if (new File(home, ".systemPrefs").exists()) {
      roots.add(Preferences.systemRoot());
    }
    return roots;
  }

  private static String aboutThisProcess(String file) throws IOException {
    return new String(Files.readAllBytes(Paths.get("/proc/self", file)), UTF_8);
  }
}
