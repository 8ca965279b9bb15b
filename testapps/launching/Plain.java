package launching;

import java.awt.EventQueue;
import kit.Ui;

/** A frame with one button, for the launchers beside it to start. */
public final class Plain {
  public static void main(String[] args) {
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("Plain", Ui.button("Work"))));
  }
}
