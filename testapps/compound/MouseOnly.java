package compound;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import kit.Journal;
import kit.Ui;

/** A label and a canvas that act only through mouse listeners. */
public final class MouseOnly {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JLabel link = new JLabel("Read more");
          Ui.onClick(link, 1, e -> Ui.show(Ui.dialog(Ui.windowOf(e), "More", Ui.closer("OK"))));
          JPanel canvas = new JPanel();
          canvas.setName("Sketch");
          canvas.setPreferredSize(new Dimension(200, 100));
          Pen pen = new Pen();
          canvas.addMouseListener(pen);
          canvas.addMouseMotionListener(pen);
          Ui.show(Ui.frame("Mouse only", link, Ui.row(canvas)));
        });
  }

  private static final class Pen extends MouseAdapter {
    private String from;
    private boolean dragged;

    private static String half(MouseEvent e) {
      return e.getX() < e.getComponent().getWidth() / 2 ? "left" : "right";
    }

    @Override
    public void mousePressed(MouseEvent e) {
      from = half(e);
      dragged = false;
    }

    @Override
    public void mouseDragged(MouseEvent e) {
      dragged = true;
    }

    @Override
    public void mouseReleased(MouseEvent e) {
      Journal.note(
          dragged ? "line " + from + " to " + half(e) : "dot " + from + " " + e.getClickCount());
    }
  }
}
