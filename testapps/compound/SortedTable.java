package compound;

import java.awt.EventQueue;
import java.util.function.Supplier;
import javax.swing.JTable;
import javax.swing.RowFilter;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableModel;
import javax.swing.table.TableRowSorter;
import kit.Journal;
import kit.Ui;

/** A sorted, filtered table whose names only the renderer knows. A double click opens a row. */
@SuppressWarnings("serial")
public final class SortedTable extends DefaultTableCellRenderer {
  private static final String[] NAMES = {"Cora", "Abel", "Dina", "Bert"};

  public static void main(String[] args) {
    EventQueue.invokeLater(SortedTable::open);
  }

  private static void open() {
    Object[][] rows = {{0, "north"}, {1, "west"}, {2, "east"}, {3, "south"}};
    JTable table = new JTable(rows, new String[] {"Person", "Region"});
    table.setDefaultEditor(Object.class, null);
    table.getColumnModel().getColumn(0).setCellRenderer(new SortedTable());
    TableRowSorter<TableModel> sorter = new TableRowSorter<>(table.getModel());
    table.setRowSorter(sorter);
    Supplier<String> selected = () -> NAMES[table.convertRowIndexToModel(table.getSelectedRow())];
    Ui.onClick(
        table,
        2,
        e -> {
          Journal.note("opened " + selected.get());
          Ui.show(Ui.dialog(Ui.windowOf(e), "Person", Ui.closer("OK")));
        });
    Ui.show(
        Ui.frame(
            "Sorted table",
            Ui.scrolled("People", table),
            Ui.button(
                "Hide east",
                e -> sorter.setRowFilter(RowFilter.notFilter(RowFilter.regexFilter("east", 1)))),
            Ui.button(
                "Report",
                e -> Journal.note(table.getSelectedRow() < 0 ? "nobody" : selected.get()))));
  }

  @Override
  protected void setValue(Object value) {
    setText(NAMES[(Integer) value]);
  }
}
