package compound;

import java.awt.EventQueue;
import javax.swing.JList;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** A list whose rows can be dragged into a text field. */
public final class DragBetween {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JList<String> words = new JList<>(new String[] {"alpha", "beta"});
          words.setDragEnabled(true);
          JTextField basket = new JTextField(20);
          Ui.show(
              Ui.frame(
                  "Drag",
                  Ui.scrolled("Words", words),
                  Ui.labelled("Basket", basket),
                  Ui.button("Report", e -> Journal.note("basket " + basket.getText()))));
        });
  }
}
