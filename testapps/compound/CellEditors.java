package compound;

import java.awt.Component;
import java.awt.EventQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.AbstractCellEditor;
import javax.swing.DefaultCellEditor;
import javax.swing.JComboBox;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.table.TableCellEditor;
import kit.Journal;
import kit.Ui;

/** A table with a plain editor, a single-click editor, a combo box, a check box and buttons. */
public final class CellEditors {
  public static void main(String[] args) {
    EventQueue.invokeLater(CellEditors::show);
  }

  private static void show() {
    Object[][] rows = {
      {"Tea", "", "1", "Small", false, "Order"}, {"Milk", "", "1", "Small", false, "Order"}
    };
    JTable table =
        new JTable(rows, new String[] {"Item", "Note", "Count", "Size", "Gift", "Action"});
    DefaultCellEditor singleClick = new DefaultCellEditor(new JTextField());
    singleClick.setClickCountToStart(1);
    table.getColumn("Count").setCellEditor(singleClick);
    table
        .getColumn("Size")
        .setCellEditor(new DefaultCellEditor(new JComboBox<>(new String[] {"Small", "Large"})));
    table.getColumn("Gift").setCellEditor(table.getDefaultEditor(Boolean.class));
    table.getColumn("Gift").setCellRenderer(table.getDefaultRenderer(Boolean.class));
    table.getColumn("Action").setCellEditor(new OrderButton());
    Ui.show(Ui.frame("Cell editors", Ui.scrolled("Basket", table)));
  }

  /** Notes its whole row in the journal. */
  @SuppressWarnings("serial")
  private static final class OrderButton extends AbstractCellEditor implements TableCellEditor {
    @Override
    public Component getTableCellEditorComponent(
        JTable table, Object value, boolean selected, int row, int column) {
      return Ui.button(
          "Order",
          e -> {
            Journal.note(
                IntStream.range(0, column)
                    .mapToObj(c -> String.valueOf(table.getValueAt(row, c)))
                    .collect(Collectors.joining(", ")));
            fireEditingStopped();
          });
    }

    @Override
    public Object getCellEditorValue() {
      return "Order";
    }
  }
}
