package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the state of each thread from {@code /proc}. */
final class LinuxScheduler implements Scheduler {
  private static final File TASKS = new File("/proc/self/task");
  private static final Pattern NOT_THE_APP =
      Pattern.compile("luthier-|C[12] Compiler|GC Thread|G1 |VM Periodic|Sweeper|Java2D Disp");

  /** A thread that takes more CPU than this in one step, in 10 ms ticks, is an endless loop. */
  private static final long MOST_TICKS = 400;

  // Positions among the fields that follow the name in a stat file.
  private static final int USER_TICKS = 11;
  private static final int SYSTEM_TICKS = 12;

  private static final char RUNNING = 'R';
  private static final char WAITING_FOR_A_DISK = 'D';

  private final Set<String> ignored = new HashSet<>();
  private final Map<String, Long> ticksAtStart = new HashMap<>();
  private final byte[] buffer = new byte[256];

  @Override
  public void begin() {
    ticksAtStart.clear();
  }

  @Override
  public boolean anyRunnable() {
    String self = stat(new File("/proc/thread-self/stat"));
    String[] tasks = self.isEmpty() ? null : TASKS.list();
    for (String task : tasks == null ? new String[0] : tasks) {
      if (!ignored.contains(task) && !self.startsWith(task + " ") && isRunnable(task)) {
        return true;
      }
    }
    return false;
  }

  /** Takes the text of a thread's stat file, which is empty if the thread has ended. */
  static boolean wantsACore(String stat) {
    int nameEnd = stat.lastIndexOf(") ");
    if (nameEnd < 0) {
      return false;
    }
    char state = stat.charAt(nameEnd + 2);
    return state == RUNNING || state == WAITING_FOR_A_DISK;
  }

  private boolean isRunnable(String task) {
    String stat = stat(new File(TASKS, task + "/stat"));
    if (!wantsACore(stat)) {
      return false;
    }
    int nameEnd = stat.lastIndexOf(") ");
    String[] fields = stat.substring(nameEnd + 2).split(" ");
    long ticks = Long.parseLong(fields[USER_TICKS]) + Long.parseLong(fields[SYSTEM_TICKS]);
    long used = ticks - ticksAtStart.computeIfAbsent(task, first -> ticks);
    if (used > MOST_TICKS || NOT_THE_APP.matcher(stat.substring(0, nameEnd)).find()) {
      ignored.add(task);
    }
    return !ignored.contains(task);
  }

  private String stat(File file) {
    try (InputStream in = new FileInputStream(file)) {
      return new String(buffer, 0, Math.max(0, in.read(buffer)), ISO_8859_1);
    } catch (IOException threadHasEnded) {
      return "";
    }
  }
}
