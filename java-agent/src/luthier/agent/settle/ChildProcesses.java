package luthier.agent.settle;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import luthier.agent.platform.ChildProcess;
import luthier.agent.text.RunFolders;

/**
 * The processes that the app has started. Each is pending work by itself, as no thread of the app
 * need be waiting for it: {@code Process.onExit} leaves only a callback.
 */
final class ChildProcesses {
  /** Ports and temporary files differ from launch to launch. */
  private static final Pattern VARYING = Pattern.compile("luthier-[\\w-]+|\\d{4,}");

  private ChildProcesses() {}

  /**
   * Names each child as work. One that computes has a second name, so that a server, which is not
   * waited for as it never ends, is still waited for while it works on a request.
   */
  static List<String> work(List<ChildProcess> children) {
    List<String> work = new ArrayList<>();
    for (ChildProcess child : children) {
      String name = name(child);
      work.add(name);
      if (child.isBusy) {
        work.add(name + "/busy");
      }
    }
    return work;
  }

  /** The arguments tell a short job from a long one, but only by a digest: they may be secret. */
  private static String name(ChildProcess child) {
    String command =
        VARYING.matcher(RunFolders.withoutRandomNames(child.commandLine)).replaceAll("");
    return "process " + child.program + "/" + command.hashCode();
  }
}
