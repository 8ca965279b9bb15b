package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the state of each thread from {@code /proc}. */
final class LinuxScheduler implements Scheduler {
  private static final File TASKS = new File("/proc/self/task");
  private static final Pattern OF_THE_JVM =
      Pattern.compile(
          "C[12] Compiler|GC Thread|G1 |VM Periodic|Sweeper thread|Java2D Disp|Reference Handl"
              + "|Signal Dispatch|Monitor Deflati|Common-Cleaner");
  private static final ThreadLocal<String> OWN_ID =
      ThreadLocal.withInitial(LinuxScheduler::idOfThisThread);

  /** Opening a file takes longer than reading it, but the descriptors are the app's. */
  private static final int MOST_OPEN_FILES = 48;

  /** A thread that takes more CPU than this in one step, in 10 ms ticks, is an endless loop. */
  private static final long MOST_TICKS = 400;

  // Positions among the fields that follow the name in a stat file.
  private static final int USER_TICKS = 11;
  private static final int SYSTEM_TICKS = 12;

  private static final char RUNNING = 'R';
  private static final char WAITING_FOR_A_DISK = 'D';

  private final Set<String> ignored = new HashSet<>();
  private final Map<String, Long> ticksAtStart = new HashMap<>();
  private final Map<String, RandomAccessFile> openFiles = new HashMap<>();
  private final byte[] buffer = new byte[256];

  /** The thread that last wanted a core, and so most likely still does. */
  private String busy;

  @Override
  public void begin() {
    ticksAtStart.clear();
  }

  @Override
  public boolean anyRunnable() {
    String self = OWN_ID.get();
    if (busy != null && !busy.equals(self) && isRunnable(busy)) {
      return true;
    }
    busy = null;
    String[] tasks = self.isEmpty() ? null : TASKS.list();
    if (tasks == null) {
      return false;
    }
    for (String task : tasks) {
      if (!ignored.contains(task) && !task.equals(self) && isRunnable(task)) {
        busy = task;
        return true;
      }
    }
    List<String> ended = new ArrayList<>(openFiles.keySet());
    ended.removeAll(Arrays.asList(tasks));
    ended.forEach(this::close);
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
    boolean isNew = !openFiles.containsKey(task) && openFiles.size() < MOST_OPEN_FILES;
    String stat = stat(task);
    boolean wantsACore = wantsACore(stat);
    int nameEnd = stat.lastIndexOf(") ");
    if (nameEnd < 0 || !(wantsACore || isNew)) {
      return false;
    }
    String name = stat.substring(stat.indexOf('(') + 1, nameEnd);
    String[] fields = stat.substring(nameEnd + 2).split(" ", SYSTEM_TICKS + 2);
    long ticks = Long.parseLong(fields[USER_TICKS]) + Long.parseLong(fields[SYSTEM_TICKS]);
    long used = ticks - ticksAtStart.computeIfAbsent(task, first -> ticks);
    if (used > MOST_TICKS || OF_THE_JVM.matcher(name).lookingAt()) {
      ignored.add(task);
      close(task);
    }
    // A thread has its maker's name until it runs, so one of the app's may have ours for a moment.
    return wantsACore && !ignored.contains(task) && !name.startsWith("luthier-");
  }

  /** Empty if the thread has ended. */
  private String stat(String task) {
    try {
      RandomAccessFile file = openFiles.get(task);
      if (file == null) {
        file = new RandomAccessFile(new File(TASKS, task + "/stat"), "r");
        openFiles.put(task, file);
      }
      file.seek(0);
      String stat = new String(buffer, 0, Math.max(0, file.read(buffer)), ISO_8859_1);
      if (openFiles.size() > MOST_OPEN_FILES) {
        close(task);
      }
      return stat;
    } catch (IOException threadHasEnded) {
      close(task);
      return "";
    }
  }

  private void close(String task) {
    RandomAccessFile file = openFiles.remove(task);
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException nothingWasWritten) {
      // Nothing is lost.
    }
  }

  private static String idOfThisThread() {
    try {
      return Files.readSymbolicLink(Paths.get("/proc/thread-self")).getFileName().toString();
    } catch (IOException olderKernel) {
      return "";
    }
  }
}
