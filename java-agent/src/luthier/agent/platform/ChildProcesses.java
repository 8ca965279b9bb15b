package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The processes that the app has started. Each is pending work by itself, as no thread of the app
 * need be waiting for it: {@code Process.onExit} leaves only a callback.
 */
public final class ChildProcesses {
  private static final File SELF = new File("/proc/self");

  /** Ports, temporary files and the run folder differ from launch to launch. */
  private static final Pattern VARYING = Pattern.compile("luthier-[\\w-]+|\\d{4,}");

  private ChildProcesses() {}

  /**
   * Names each child as work. One that computes has a second name, so that a server, which is not
   * waited for as it never ends, is still waited for while it works on a request.
   */
  public static List<String> work(List<Thread> threads) {
    List<String> work = new ArrayList<>();
    if (threads.stream().anyMatch(ChildProcesses::isReaping)) {
      for (File child : childrenOf(SELF)) {
        String name = name(child);
        work.add(name);
        if (isBusy(child)) {
          work.add(name + "/busy");
        }
      }
    }
    return work;
  }

  /** The JDK keeps one such thread in native code for each child. Most apps have none. */
  private static boolean isReaping(Thread thread) {
    return thread.getName().startsWith("process reaper")
        && thread.getState() == Thread.State.RUNNABLE;
  }

  /** The arguments tell a short job from a long one, but only by a digest: they may be secret. */
  private static String name(File process) {
    String command = VARYING.matcher(read(process, "cmdline")).replaceAll("");
    return "process " + read(process, "comm").trim() + "/" + command.hashCode();
  }

  private static boolean isBusy(File process) {
    for (File task : tasksOf(process)) {
      if (Scheduler.wantsACore(read(task, "stat"))) {
        return true;
      }
    }
    return childrenOf(process).stream().anyMatch(ChildProcesses::isBusy);
  }

  private static List<File> childrenOf(File process) {
    List<File> children = new ArrayList<>();
    for (File task : tasksOf(process)) {
      for (String id : read(task, "children").split(" ")) {
        if (!id.isEmpty()) {
          children.add(new File("/proc", id));
        }
      }
    }
    return children;
  }

  private static File[] tasksOf(File process) {
    File[] tasks = new File(process, "task").listFiles();
    return tasks == null ? new File[0] : tasks;
  }

  private static String read(File folder, String name) {
    try {
      return new String(Files.readAllBytes(new File(folder, name).toPath()), ISO_8859_1);
    } catch (IOException hasEnded) {
      return "";
    }
  }
}
