package steps;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Asks the display where the pointer is, and notes the characters that keys type. */
public final class Devices {
  public static void main(String[] args) {
    EventQueue.invokeLater(Devices::show);
  }

  private static void show() {
    JPanel canvas = new JPanel();
    canvas.setName("Canvas");
    canvas.setPreferredSize(new Dimension(200, 100));
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mouseEntered(MouseEvent e) {
            Journal.note("entered");
          }

          @Override
          public void mouseReleased(MouseEvent e) {
            Point onScreen = MouseInfo.getPointerInfo().getLocation();
            boolean isThere =
                e.getPoint().equals(canvas.getMousePosition())
                    && e.getLocationOnScreen().equals(onScreen);
            Journal.note(isThere ? "pointer there" : "pointer at " + onScreen);
          }

          @Override
          public void mouseDragged(MouseEvent e) {}
        };
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    JTextField field = new JTextField(10);
    field.setFocusTraversalKeysEnabled(false);
    field.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyTyped(KeyEvent e) {
            Journal.note("typed " + (int) e.getKeyChar());
          }
        });
    Ui.show(Ui.frame("Devices", Ui.labelled("Field", field), canvas));
  }
}
