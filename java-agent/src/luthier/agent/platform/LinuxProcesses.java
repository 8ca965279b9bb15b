package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Reads this JVM's children from {@code /proc}. */
final class LinuxProcesses {
  private static final File SELF = new File("/proc/self");

  private LinuxProcesses() {}

  static List<ChildProcess> children(List<Thread> threads) {
    List<ChildProcess> children = new ArrayList<>();
    if (threads.stream().anyMatch(LinuxProcesses::isReaping)) {
      for (File child : childrenOf(SELF)) {
        String commandLine = read(child, "cmdline");
        children.add(new ChildProcess(read(child, "comm").trim(), commandLine, isBusy(child)));
      }
    }
    return children;
  }

  /** The JDK keeps one such thread in native code for each child. Most apps have none. */
  private static boolean isReaping(Thread thread) {
    return thread.getName().startsWith("process reaper")
        && thread.getState() == Thread.State.RUNNABLE;
  }

  private static boolean isBusy(File process) {
    for (File task : tasksOf(process)) {
      if (LinuxScheduler.wantsACore(read(task, "stat"))) {
        return true;
      }
    }
    return childrenOf(process).stream().anyMatch(LinuxProcesses::isBusy);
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
