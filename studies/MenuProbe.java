import java.awt.Component;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;

/**
 * A second opinion on a rip, which shares no code with the ripper: a Java agent that calls each
 * enabled menu item of the first screen, sleeps, and prints the windows that have appeared.
 *
 * <p>Its argument is the number of the first item to try, or with a leading "=" the only one.
 */
public final class MenuProbe {
  private static final long START_MILLIS = 6_000;
  private static final long CLICK_MILLIS = 900;

  /** Some apps redirect System.out. */
  private static final PrintStream OUT = System.out;

  private MenuProbe() {}

  public static void premain(String first) {
    new Thread(() -> run(Integer.parseInt(first.replace("=", "")), first.startsWith("="))).start();
  }

  private static void run(int first, boolean only) {
    try {
      Thread.sleep(START_MILLIS);
      Map<String, JMenuItem> items = new LinkedHashMap<>();
      EventQueue.invokeAndWait(() -> collectBar(items));
      List<String> paths = new ArrayList<>(items.keySet());
      for (int number = first; number < (only ? first + 1 : paths.size()); number++) {
        OUT.println("TRY\t" + number);
        for (String title : click(items.get(paths.get(number)))) {
          OUT.println("OPENS\t" + number + "\t" + paths.get(number) + "\t" + title);
        }
      }
      OUT.println("END");
    } catch (InterruptedException | ReflectiveOperationException e) {
      e.printStackTrace();
    }
    Runtime.getRuntime().halt(0);
  }

  private static void collectBar(Map<String, JMenuItem> items) {
    for (Frame frame : Frame.getFrames()) {
      JMenuBar bar = frame instanceof JFrame ? ((JFrame) frame).getJMenuBar() : null;
      if (bar != null && frame.isShowing() && items.isEmpty()) {
        collect("main", bar.getComponents(), items);
      }
    }
  }

  private static void collect(String path, Component[] members, Map<String, JMenuItem> items) {
    for (Component member : members) {
      if (member instanceof JMenuItem && member.isVisible() && member.isEnabled()) {
        String own = path + " > " + ((JMenuItem) member).getText().trim();
        if (member instanceof JMenu) {
          collect(own, ((JMenu) member).getMenuComponents(), items);
        } else {
          items.put(own, (JMenuItem) member);
        }
      }
    }
  }

  private static List<Window> showing() {
    List<Window> windows = new ArrayList<>(Arrays.asList(Window.getWindows()));
    windows.removeIf(w -> !w.isShowing() || !(w instanceof Frame || w instanceof Dialog));
    return windows;
  }

  private static List<String> click(JMenuItem item) throws InterruptedException {
    List<Window> before = showing();
    EventQueue.invokeLater(() -> item.doClick(0));
    Thread.sleep(CLICK_MILLIS);
    List<Window> opened = showing();
    opened.removeAll(before);
    List<String> titles = new ArrayList<>();
    for (Window window : opened) {
      titles.add(
          window instanceof Frame ? ((Frame) window).getTitle() : ((Dialog) window).getTitle());
    }
    // Closing one dialog may bring the next.
    for (int round = 0; round < 4 && !opened.isEmpty(); round++) {
      opened.forEach(window -> EventQueue.invokeLater(() -> close(window)));
      Thread.sleep(CLICK_MILLIS / 3);
      opened = showing();
      opened.removeAll(before);
    }
    return titles;
  }

  private static void close(Window window) {
    window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
    window.dispose();
  }
}
