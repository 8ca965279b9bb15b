package luthier.agent.swing.drivers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.Point;
import javax.swing.JTable;
import luthier.agent.protocol.Refusal;
import org.junit.jupiter.api.Test;

class TableCellsTest {
  private final JTable table =
      new JTable(
          new Object[][] {{"Tea", "green", 3}, {"Tea", "a|b", 2}, {"green", "Milk", 1}},
          new Object[] {"Name", "Kind", "Price"});

  @Test
  void theFirstColumnNamesARowBeforeAnyOther() {
    assertEquals("green | Milk | 1", TableCells.read(table, "green"));
    assertEquals("1", TableCells.read(table, "Milk | Price"));
  }

  @Test
  void anAmbiguousRowIsRefusedWithTheWholeRows() {
    Refusal refusal = assertThrows(Refusal.class, () -> TableCells.read(table, "Tea"));
    assertEquals(
        "ambiguous: \"Tea\" fits #1 \"Tea | green | 3\", #2 \"Tea | a|b | 2\"",
        refusal.getMessage());
  }

  @Test
  void theNameOfEachCellLeadsBackToIt() {
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        String name = TableCells.name(table, row, column);
        assertEquals(new Point(column, row), TableCells.cell(table, TableCells.parts(name)), name);
      }
    }
  }

  @Test
  void aCellIsNotNamedByItsOwnText() {
    assertEquals("a\\|b | Price", TableCells.name(table, 1, 2));
    assertEquals("#1 | Price", TableCells.name(table, 0, 2));
  }

  @Test
  void numbersCountRowsAsTheyAreSorted() {
    table.setAutoCreateRowSorter(true);
    table.getRowSorter().toggleSortOrder(2);
    assertEquals("Milk", TableCells.read(table, "#1 | #2"));
  }
}
