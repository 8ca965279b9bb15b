package releases;

import java.awt.EventQueue;
import javax.swing.JTable;
import kit.Ui;

/** With {@code -Dnext=true}, a row and two columns of its table have other names. */
public final class RenamedCells {
  private static final boolean NEXT = Boolean.getBoolean("next");

  private RenamedCells() {}

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          Object[][] rows = {{NEXT ? "Nails, steel" : "Nails", "3", "Hull"}, {"Glue", "2", "York"}};
          Object[] columns = {"Item", NEXT ? "Unit price" : "Price", NEXT ? "Depot" : "Town"};
          JTable table = new JTable(rows, columns);
          table.setAutoCreateRowSorter(true);
          Ui.show(Ui.frame("App", Ui.scrolled("Stock", table)));
        });
  }
}
