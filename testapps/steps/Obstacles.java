package steps;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.MouseAdapter;
import javax.swing.InputVerifier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLayer;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Widgets that a person cannot use, and others that only seem so. */
public final class Obstacles {
  public static void main(String[] args) {
    EventQueue.invokeLater(Obstacles::show);
  }

  private static void show() {
    JPanel board = new JPanel(null);
    board.setPreferredSize(new Dimension(420, 120));
    place(board, overlay(false, true), 0, 0, 100);
    place(board, Ui.button("Guarded"), 0, 0, 100);
    place(board, overlay(true, false), 110, 0, 100);
    place(board, Ui.button("Hidden"), 110, 0, 100);
    place(board, overlay(false, false), 220, 0, 100);
    place(board, Ui.button("Veiled"), 220, 0, 100);
    place(board, overlay(true, true), 0, 40, 90);
    JButton peeping = Ui.button("Peeping");
    Ui.onClick(peeping, 1, e -> Journal.note(e.getX() >= 90 ? "where it shows" : "under cover"));
    place(board, peeping, 0, 40, 100);
    place(board, new JLayer<>(Ui.button("Layered")), 110, 40, 100);
    place(board, Ui.button("Flat"), 220, 40, 0);
    place(board, Ui.button("Beyond"), 450, 80, 100);

    JTextField code = new JTextField("1234", 6);
    code.setInputVerifier(
        new InputVerifier() {
          @Override
          public boolean verify(JComponent field) {
            return code.getText().length() == 4;
          }
        });
    JButton help = Ui.button("Help");
    help.setVerifyInputWhenFocusTarget(false);
    JButton check =
        Ui.button("Check", e -> Journal.note("valid: " + code.getInputVerifier().verify(code)));
    JPanel form =
        Ui.row(Ui.labelled("Code", code), Ui.button("Save"), help, check, Ui.button("Cancel"));

    JPanel strip = new JPanel(null);
    strip.setPreferredSize(new Dimension(420, 40));
    place(strip, Ui.button("Cramped"), 600, 0, 100);

    JFrame frame = Ui.frame("Obstacles", Ui.row(board), form, strip);
    JButton floating = Ui.button("Floating");
    floating.setBounds(330, 5, 90, 30);
    frame.getLayeredPane().add(floating, JLayeredPane.PALETTE_LAYER);
    Ui.show(frame);
  }

  private static void place(JPanel board, Component widget, int x, int y, int width) {
    widget.setBounds(x, y, width, 30);
    board.add(widget);
  }

  private static JPanel overlay(boolean opaque, boolean listens) {
    JPanel overlay = new JPanel();
    overlay.setOpaque(opaque);
    if (listens) {
      overlay.addMouseListener(new MouseAdapter() {});
    }
    return overlay;
  }
}
