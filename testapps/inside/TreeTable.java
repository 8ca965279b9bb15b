package inside;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.event.TreeExpansionEvent;
import javax.swing.event.TreeExpansionListener;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableCellRenderer;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.TreeNode;
import kit.Journal;
import kit.Ui;
import kit.Whereabouts;

/** A table whose first column is painted by a tree, and in which only a leaf can be ordered. */
public final class TreeTable {
  private static final int ROW = 20;

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          DefaultMutableTreeNode root = new DefaultMutableTreeNode("All");
          DefaultMutableTreeNode tools = new DefaultMutableTreeNode("Tools");
          root.add(tools);
          tools.add(new DefaultMutableTreeNode("Hammer"));
          Column tree = new Column(root);
          Rows rows = new Rows(tree);
          JTable table = new JTable(rows);
          table.setRowHeight(ROW);
          table.getColumnModel().getColumn(0).setCellRenderer(tree);
          tree.addTreeExpansionListener(rows);
          JButton order =
              Ui.button(
                  "Order",
                  e -> Journal.note("order " + table.getValueAt(table.getSelectedRow(), 0)));
          table
              .getSelectionModel()
              .addListSelectionListener(e -> order.setEnabled(table.getSelectedRow() == 1));
          table.addMouseListener(
              new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent e) {
                  int row = table.rowAtPoint(e.getPoint());
                  if (row == 0 && e.getX() < tree.getRowBounds(0).x) {
                    tree.expandRow(0);
                  }
                }
              });
          Whereabouts.tell("handle", table, () -> new Rectangle(tree.getRowBounds(0).x, ROW));
          // The tree has the row before the table has grown to show it.
          Whereabouts.tell(
              "leaf", table, () -> table.getHeight() > ROW ? tree.getRowBounds(1) : null);
          Ui.show(
              Ui.frame(
                  "Shop",
                  Ui.scrolled("Parts", table),
                  Whereabouts.tell("order", Ui.disabled(order))));
        });
  }

  private static final class Column extends JTree implements TableCellRenderer {
    private static final long serialVersionUID = 1;
    private int painted;

    Column(TreeNode root) {
      super(root);
      setRootVisible(false);
      setShowsRootHandles(true);
      setRowHeight(ROW);
    }

    @Override
    public Component getTableCellRendererComponent(
        JTable table, Object value, boolean on, boolean focused, int row, int column) {
      painted = row;
      return this;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
      super.setBounds(x, 0, width, getRowCount() * ROW);
    }

    @Override
    public void paint(Graphics g) {
      g.translate(0, -painted * ROW);
      super.paint(g);
    }
  }

  private static final class Rows extends AbstractTableModel implements TreeExpansionListener {
    private static final long serialVersionUID = 1;
    private final JTree tree;

    Rows(JTree tree) {
      this.tree = tree;
    }

    @Override
    public int getRowCount() {
      return tree.getRowCount();
    }

    @Override
    public int getColumnCount() {
      return 2;
    }

    @Override
    public Object getValueAt(int row, int column) {
      String name = tree.getPathForRow(row).getLastPathComponent().toString();
      return column == 0 ? name : name.length();
    }

    @Override
    public void treeExpanded(TreeExpansionEvent e) {
      EventQueue.invokeLater(this::fireTableDataChanged);
    }

    @Override
    public void treeCollapsed(TreeExpansionEvent e) {
      fireTableDataChanged();
    }
  }
}
