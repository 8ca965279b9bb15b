package luthier.agent;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.JComboBox;
import javax.swing.JSpinner;
import javax.swing.JTable;
import javax.swing.table.JTableHeader;
import javax.swing.text.JTextComponent;

/**
 * Tables. A value is {@code row}, {@code row | column} or, to edit, {@code row | column | text}. A
 * row is named by the text of any of its cells, as sorted, filtered and rendered.
 */
final class TableDriver implements Driver {
  static final String EDIT = "edit";
  static final String SORT = "sort";

  @Override
  public boolean describe(Component component, Node parent, Snapshot snapshot) {
    if (component instanceof JTable) {
      JTable table = (JTable) component;
      int rows = table.getColumnCount() == 0 ? 0 : table.getRowCount();
      Node node = ListDriver.addRows(table, "table", rows, parent, snapshot, this);
      if (rows > 0 && firstEditable(table, 0) >= 0) {
        node.offer(EDIT);
      }
      JTableHeader header = table.getTableHeader();
      boolean headed = header != null && header.isDisplayable();
      if (headed && (table.getRowSorter() != null || AppCode.ownsAny(header.getMouseListeners()))) {
        node.offer(SORT);
      }
    }
    return component instanceof JTable || component instanceof JTableHeader;
  }

  private static int firstEditable(JTable table, int row) {
    for (int column = 0; column < table.getColumnCount(); column++) {
      if (table.isCellEditable(row, column) && table.getCellEditor(row, column) != null) {
        return column;
      }
    }
    return -1;
  }

  /** The first rows, then the first row's editable cells, which may hold buttons. */
  @Override
  public List<String> choices(Component component) {
    JTable table = (JTable) component;
    List<String> values = new ArrayList<>();
    List<String> columns = Cells.columns(table).first();
    for (int column = 0; column < columns.size() && table.getRowCount() > 0; column++) {
      if (table.isCellEditable(0, column)) {
        values.add("#1 | " + Rows.escape(columns.get(column), Cells.SEPARATOR));
      }
    }
    for (int row = 1; row <= Math.min(table.getRowCount(), 3); row++) {
      values.add("#" + row);
    }
    return values;
  }

  @Override
  public Rectangle grip(Node node) {
    JTable table = (JTable) node.widget;
    int row = table.getSelectedRow();
    return row < 0 ? area(node, null) : table.getCellRect(row, inertColumn(table, row), true);
  }

  @Override
  public Rectangle area(Node node, String value) {
    JTable table = (JTable) node.widget;
    if (value == null && (table.getRowCount() == 0 || table.getColumnCount() == 0)) {
      return Mouse.whole(table);
    }
    Point cell = Cells.cell(table, Cells.parts(value));
    return table.getCellRect(cell.y, cell.x >= 0 ? cell.x : inertColumn(table, cell.y), true);
  }

  /** Where a click selects the row and does nothing else. */
  private static int inertColumn(JTable table, int row) {
    for (int column = 0; column < table.getColumnCount(); column++) {
      if (!table.isCellEditable(row, column) && table.getCellRect(row, column, false).width > 0) {
        return column;
      }
    }
    return 0;
  }

  @Override
  public void perform(Node node, String action, String value) {
    JTable table = (JTable) node.widget;
    if (action.equals(SORT)) {
      JTableHeader header = Edt.call(table::getTableHeader);
      Mouse.click(
          header, Mouse.CLICK, () -> header.getHeaderRect(Cells.columns(table).find(value)));
    } else if (action.equals(EDIT)) {
      edit(table, Cells.parts(value));
    } else {
      Driver.super.perform(node, action, value);
    }
  }

  private static void edit(JTable table, List<String> value) {
    Point cell = Edt.call(() -> editableCell(table, value));
    Rectangle area = Edt.call(() -> table.getCellRect(cell.y, cell.x, true));
    Object before = Edt.call(() -> table.getValueAt(cell.y, cell.x));
    Mouse.click(table, Mouse.CLICK, () -> area);
    // A check box or a button in the cell is done after one click; a text cell needs a second.
    if (Edt.call(() -> isUntouchedText(table, cell, before))) {
      Mouse.click(table, Mouse.DOUBLE_CLICK, () -> area);
    }
    Component editor = Edt.call(table::getEditorComponent);
    String text = value.size() > 2 ? value.get(2) : null;
    if (editor instanceof JComboBox) {
      ComboDriver.choose((JComboBox<?>) editor, text);
    } else if (editor instanceof JSpinner) {
      RangeDriver.spin((JSpinner) editor, text);
    } else if (editor instanceof JTextComponent) {
      JTextComponent field = (JTextComponent) editor;
      String typed = text != null ? text : TextDriver.sample(Edt.call(field::getText));
      TextDriver.replace(field, field::selectAll, typed);
      Keyboard.press(field, KeyEvent.VK_ENTER);
    }
  }

  private static boolean isUntouchedText(JTable table, Point cell, Object before) {
    return !table.isEditing()
        && table.isShowing()
        && cell.y < table.getRowCount()
        && Objects.equals(before, table.getValueAt(cell.y, cell.x))
        && !table.getCellEditor(cell.y, cell.x).isCellEditable(singleClick(table));
  }

  private static MouseEvent singleClick(JTable table) {
    return new MouseEvent(table, MouseEvent.MOUSE_PRESSED, 0, 0, 0, 0, 1, false);
  }

  private static Point editableCell(JTable table, List<String> value) {
    Point cell =
        value.isEmpty() ? new Point(-1, Cells.rows(table, 0).find("#1")) : Cells.cell(table, value);
    cell.x = cell.x >= 0 ? cell.x : firstEditable(table, cell.y);
    if (cell.x < 0 || !table.isCellEditable(cell.y, cell.x)) {
      throw new Refusal("that cell cannot be edited");
    }
    return cell;
  }

  @Override
  public void addContents(Node node, boolean allRows) {
    JTable table = (JTable) node.widget;
    new Rows(table.getRowCount(), table.getSelectedRow(), row -> Cells.line(table, row))
        .addContents(node, allRows);
  }

  @Override
  public Setting setting(Node node) {
    JTable table = (JTable) node.widget;
    Component editor = table.getEditorComponent();
    if (editor instanceof JTextComponent
        || editor instanceof JSpinner
        || editor instanceof JComboBox) {
      String text =
          editor instanceof JComboBox
              ? String.valueOf(((JComboBox<?>) editor).getSelectedItem())
              : Texts.within(editor);
      String cell = Cells.name(table, table.getEditingRow(), table.getEditingColumn());
      return new Setting(EDIT, cell + " | " + Rows.escape(text, Cells.SEPARATOR));
    }
    int row = table.getSelectedRow();
    return new Setting(Rows.SELECT, row < 0 ? "" : Cells.rowName(table, row, -1));
  }

  @Override
  public String valueAt(Node node, Point point) {
    JTable table = (JTable) node.widget;
    int row = table.rowAtPoint(point);
    int column = table.columnAtPoint(point);
    if (row < 0 || column < 0) {
      return null;
    }
    return table.isCellEditable(row, column)
        ? Cells.name(table, row, column)
        : Cells.rowName(table, row, -1);
  }
}
