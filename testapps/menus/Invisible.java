package menus;

import java.awt.EventQueue;
import javax.swing.JMenuItem;
import kit.Ui;

/** One item has an invisible twin, and another is invisible if the property `lite` is set. */
public final class Invisible {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JMenuItem twin = Ui.item("Save");
          JMenuItem export = Ui.item("Export");
          twin.setVisible(false);
          export.setVisible(!Boolean.getBoolean("lite"));
          Ui.show(Ui.frame("Invisible"), Ui.menu("File", twin, Ui.item("Save"), export));
        });
  }
}
