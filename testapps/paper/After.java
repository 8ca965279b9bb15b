package paper;

import java.awt.EventQueue;
import kit.Ui;

/** The paper's modified GUI: Print is gone, and the other three have moved into an Edit menu. */
public final class After {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame("Clipboard"),
                Ui.menu("Edit", Ui.item("Cut"), Ui.item("Copy"), Ui.item("Paste"))));
  }
}
