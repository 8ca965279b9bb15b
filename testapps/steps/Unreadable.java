package steps;

import java.awt.EventQueue;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.event.TreeExpansionEvent;
import javax.swing.event.TreeWillExpandListener;
import javax.swing.table.DefaultTableModel;
import kit.Ui;

/** Throws when a row that never shows is read, and when a node is expanded. */
@SuppressWarnings("serial")
public final class Unreadable {
  public static void main(String[] args) {
    EventQueue.invokeLater(Unreadable::show);
  }

  private static void show() {
    JTable table =
        new JTable(
            new DefaultTableModel(100, 1) {
              @Override
              public Object getValueAt(int row, int column) {
                if (row == 99) {
                  throw new IllegalStateException("not loaded yet");
                }
                return "Row " + row;
              }
            });
    JTree tree = new JTree();
    tree.addTreeWillExpandListener(
        new TreeWillExpandListener() {
          @Override
          public void treeWillExpand(TreeExpansionEvent e) {
            throw new IllegalStateException("cannot expand");
          }

          @Override
          public void treeWillCollapse(TreeExpansionEvent e) {}
        });
    Ui.show(Ui.frame("Unreadable", Ui.scrolled("Rows", table), Ui.scrolled("Tree", tree)));
  }
}
