import java.awt.Container;
import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import javax.swing.JFrame;

/**
 * Performs the benchmark's steps with another tool, and prints the seconds after each round.
 *
 * <p>Arguments: {@code jemmy} or {@code assertj}, the app's main class, the steps, and the rounds.
 */
public abstract class Peer {
  abstract JFrame mainWindow();

  /** The dialog that a step has just opened. */
  abstract Window dialog();

  abstract void openMenu(Container window, String caption);

  abstract void clickItem(Container window, String caption, boolean opensDialog);

  abstract void clickButton(Container window, String caption);

  /** Replaces the text of the window's first text field. */
  abstract void type(Container window, String text);

  public static void main(String[] args) throws Exception {
    // The app's windows would keep the JVM alive after a step has failed.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, thrown) -> {
              thrown.printStackTrace();
              Runtime.getRuntime().halt(1);
            });
    Peer peer = args[0].equals("jemmy") ? new Jemmy() : new AssertJ();
    Class.forName(args[1]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    List<String> steps = Files.readAllLines(Paths.get(args[2]));
    JFrame main = peer.mainWindow();
    long start = System.nanoTime();
    for (int round = 0; round < Integer.parseInt(args[3]); round++) {
      for (int i = 0; i < steps.size(); i++) {
        boolean opens = i + 1 < steps.size() && !steps.get(i + 1).startsWith("main > ");
        peer.perform(main, steps.get(i), opens);
      }
      System.out.println((System.nanoTime() - start) / 1e9);
    }
    Runtime.getRuntime().halt(0);
  }

  private void perform(JFrame main, String step, boolean opens) {
    String[] path = step.split(" > ");
    Window window = path[0].equals("main") ? main : dialog();
    if (step.contains(" = ")) {
      type(window, step.split(" = ")[1]);
    } else if (window != main) {
      clickButton(window, path[1]);
    } else if (path.length == 2) {
      openMenu(window, path[1]);
    } else {
      clickItem(window, path[2], opens);
    }
  }
}
