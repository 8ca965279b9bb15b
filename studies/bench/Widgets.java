import java.awt.EventQueue;
import java.awt.GridLayout;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextField;

/** A window with {@code -Dwidgets=N} buttons, labels, fields and boxes. Each button counts. */
public final class Widgets {
  private static int clicks;

  private Widgets() {}

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> show(Integer.getInteger("widgets")));
  }

  private static void show(int widgets) {
    JFrame frame = new JFrame("Widgets");
    frame.setLayout(new GridLayout(0, 20));
    JLabel count = new JLabel("0");
    count.setName("Count");
    frame.add(count);
    for (int number = 1; number < widgets; number++) {
      if (number < 3 || number % 4 == 0) {
        frame.add(button("B" + number, count));
      } else if (number % 4 == 1) {
        frame.add(new JLabel("L" + number + ":"));
      } else {
        frame.add(number % 4 == 2 ? new JTextField("" + number) : new JCheckBox("C" + number));
      }
    }
    frame.setSize(1200, 1000);
    frame.setVisible(true);
  }

  private static JButton button(String caption, JLabel count) {
    JButton button = new JButton(caption);
    button.setMargin(new Insets(0, 0, 0, 0));
    button.addActionListener(event -> count.setText("" + ++clicks));
    return button;
  }
}
