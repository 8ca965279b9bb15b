package faults;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.time.LocalDate;
import java.util.Collections;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import kit.Ui;

/**
 * With {@code -Dfaulty=true}, five wrong values that are easy to miss: among rows that are numbered
 * like the days of a month, beside today's date, in a late row, in a late column, and at the end of
 * a long text.
 */
public final class LargeValues {
  private static final String RESULT = Boolean.getBoolean("faulty") ? "wrong" : "right";

  public static void main(String[] args) {
    EventQueue.invokeLater(LargeValues::show);
  }

  private static JTable numbered(int rows, int columns) {
    JTable table = new JTable(rows, columns);
    for (int row = 0; row < rows; row++) {
      table.setValueAt(row + 1, row, 0);
    }
    return table;
  }

  private static JScrollPane named(String name, JComponent content) {
    content.getAccessibleContext().setAccessibleName(name);
    JScrollPane pane = new JScrollPane(content);
    pane.setPreferredSize(new Dimension(150, 80));
    return pane;
  }

  private static void show() {
    JTable days = numbered(31, 2);
    JTable due = numbered(3, 2);
    JTable tall = numbered(200, 2);
    JTable wide = numbered(2, 20);
    JTextArea log = new JTextArea();
    due.setValueAt(LocalDate.now(), 0, 1);
    Ui.show(
        Ui.frame(
            "Large values",
            named("Days", days),
            named("Due", due),
            named("Long", tall),
            named("Wide", wide),
            named("Log", log),
            Ui.button("Clear", e -> log.setText("")),
            Ui.button(
                "Fill",
                e -> {
                  days.setValueAt(RESULT, 4, 1);
                  due.setValueAt(RESULT, 2, 1);
                  tall.setValueAt(RESULT, 199, 1);
                  wide.setValueAt(RESULT, 1, 19);
                  log.setText(
                      String.join("", Collections.nCopies(11_500, "all is well\n")) + RESULT);
                })));
  }
}
