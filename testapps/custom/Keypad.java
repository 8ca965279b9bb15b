package custom;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JOptionPane;
import kit.Journal;
import kit.Ui;

/** A component that paints its own keys, so that Swing knows nothing of them. */
@SuppressWarnings("serial")
public final class Keypad extends JComponent {
  private static final int KEY_SIZE = 60;
  private static final List<String> KEYS = Arrays.asList("Yes", "No", "Help");

  private Keypad() {
    setPreferredSize(new Dimension(KEY_SIZE * KEYS.size(), KEY_SIZE));
    Ui.onClick(this, 1, e -> press(KEYS.get(e.getX() / KEY_SIZE)));
  }

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("Keypad", new Keypad())));
  }

  public List<String> keys() {
    return Collections.unmodifiableList(KEYS);
  }

  public Rectangle boundsOf(String key) {
    return new Rectangle(KEYS.indexOf(key) * KEY_SIZE, 0, KEY_SIZE, KEY_SIZE);
  }

  private void press(String key) {
    Journal.note("pressed " + key);
    if (key.equals("Help")) {
      JOptionPane.showMessageDialog(this, "Press Yes or No.", "Help", JOptionPane.PLAIN_MESSAGE);
    }
  }

  @Override
  protected void paintComponent(Graphics g) {
    for (String key : KEYS) {
      Rectangle box = boundsOf(key);
      g.drawRect(box.x, box.y, box.width - 1, box.height - 1);
      g.drawString(key, box.x + 16, box.y + 34);
    }
  }
}
