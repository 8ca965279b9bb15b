package steps;

import java.awt.EventQueue;
import java.util.Collections;
import javax.swing.JTable;
import javax.swing.JTextArea;
import kit.Ui;

/** A wide table, and a text of millions of characters that a button changes at its very end. */
public final class Large {
  public static void main(String[] args) {
    EventQueue.invokeLater(Large::show);
  }

  private static void show() {
    JTable table = new JTable(100, 20);
    table.setValueAt("corner", 99, 19);
    String line = String.join("", Collections.nCopies(1000, "x")) + "\n";
    String part = String.join("", Collections.nCopies(1100, line));
    JTextArea text = new JTextArea(part + "middle\n" + part);
    Ui.show(
        Ui.frame(
            "Large",
            Ui.scrolled("Sheet", table),
            Ui.scrolled("Log", text),
            Ui.button("Append", e -> text.append("end"))));
  }
}
