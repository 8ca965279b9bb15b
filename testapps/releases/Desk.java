package releases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.print.PrintServiceLookup;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/**
 * Each button depends on something else: a method, a text, a file or its size, the environment, a
 * class or a program that may be missing, or a program that is there. The tests of footprints edit
 * this source, so it needs no other.
 */
public final class Desk {
  private static final Map<String, String> TEXTS = new HashMap<>();

  private final JPanel panel = new JPanel();
  private final JTextField answer = new JTextField(20);

  private Desk() {
    answer.setName("Answer");
    answer.setEditable(false);
    panel.add(answer);
    add("Sum", Desk::sum);
    add("Hello", () -> TEXTS.get("hello"));
    add("Bye", () -> TEXTS.get("bye"));
    add("Rate", () -> Files.readAllLines(Paths.get("rate.txt")).get(0));
    add("Size", () -> new File("notes.txt").length() + " bytes");
    add("Modes", () -> "modes " + System.getenv().keySet().stream().filter(Desk::isAMode).count());
    add("Print", () -> "ready " + (PrintServiceLookup.lookupPrintServices(null, null) != null));
    add("Plug-in", () -> Class.forName("releases.PlugIn").getName());
    add("Helper", () -> "status " + new ProcessBuilder("desk-helper").start().waitFor());
    add("Shell", () -> "status " + new ProcessBuilder("hostname").start().waitFor());
  }

  private static boolean isAMode(String variable) {
    return variable.startsWith("DESK_");
  }

  private static String sum() {
    int[] prices = {1, 2};
    return "total " + (prices[0] + prices[1]);
  }

  private void add(String caption, Callable<String> work) {
    JButton button = new JButton(caption);
    button.addActionListener(
        event -> {
          try {
            answer.setText(work.call());
          } catch (Exception e) {
            answer.setText("none");
          }
        });
    panel.add(button);
  }

  private static void readTexts() {
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(Desk.class.getResourceAsStream("texts"), UTF_8))) {
      in.lines().map(line -> line.split(" -> ")).forEach(pair -> TEXTS.put(pair[0], pair[1]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void main(String[] args) {
    readTexts();
    SwingUtilities.invokeLater(
        () -> {
          JFrame frame = new JFrame(TEXTS.get("title"));
          frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
          frame.add(new Desk().panel);
          frame.pack();
          frame.setVisible(true);
        });
  }
}
