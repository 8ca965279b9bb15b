package limits;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Window;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import kit.Ui;

/** Output, windows and widgets without measure. */
public final class Floods {
  private static final int WIDGETS = 100_000;
  private static final int GROUP = 100;
  private static int opened;

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Floods",
                    Ui.button("Output", e -> output()),
                    Ui.button("Windows", e -> windows(Ui.windowOf(e))),
                    Ui.button("Widgets", e -> widgets(Ui.windowOf(e))),
                    Ui.button("Fail", e -> Integer.parseInt("after the flood")))));
  }

  /** 200 MB with no line end. */
  private static void output() {
    byte[] block = new byte[1 << 20];
    java.util.Arrays.fill(block, (byte) 'x');
    for (int i = 0; i < 200; i++) {
      System.out.write(block, 0, block.length);
    }
  }

  private static void windows(Window owner) {
    new Timer(1, e -> Ui.show(new JDialog(owner, "Window " + opened++))).start();
  }

  private static void widgets(Window owner) {
    JPanel panel = new JPanel(null);
    // In small groups, as AWT takes quadratic time over the children of one container.
    for (int row = 0; row < WIDGETS / GROUP; row++) {
      JPanel group = new JPanel(null);
      for (int column = 0; column < GROUP; column++) {
        group.add(new JLabel(row + "/" + column)).setBounds(20 * column, 0, 20, 20);
      }
      panel.add(group).setBounds(0, 20 * row, 20 * GROUP, 20);
    }
    JScrollPane pane = new JScrollPane(panel);
    pane.setPreferredSize(new Dimension(200, 200));
    Ui.show(Ui.dialog(owner, "Widgets", pane));
  }
}
