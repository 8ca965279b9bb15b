package compound;

import java.awt.EventQueue;
import javax.swing.JTree;
import javax.swing.event.TreeExpansionEvent;
import javax.swing.event.TreeWillExpandListener;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import kit.Journal;
import kit.Ui;

/** A tree with a hidden root, children added on expansion, and a {@code >} in a name. */
public final class LazyTree implements TreeWillExpandListener {
  private final DefaultTreeModel model =
      new DefaultTreeModel(new DefaultMutableTreeNode("hidden"), true);

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new LazyTree().show());
  }

  private void show() {
    DefaultMutableTreeNode root = (DefaultMutableTreeNode) model.getRoot();
    root.add(new DefaultMutableTreeNode("Fruit"));
    root.add(new DefaultMutableTreeNode("price > 5", false));
    JTree tree = new JTree(model);
    tree.setRootVisible(false);
    tree.addTreeWillExpandListener(this);
    tree.addTreeSelectionListener(e -> Journal.note(e.getPath().toString()));
    Ui.show(Ui.frame("Lazy tree", Ui.scrolled("Goods", tree)));
  }

  @Override
  public void treeWillExpand(TreeExpansionEvent e) {
    DefaultMutableTreeNode node = (DefaultMutableTreeNode) e.getPath().getLastPathComponent();
    if (node.getChildCount() == 0) {
      model.insertNodeInto(new DefaultMutableTreeNode("Apple", false), node, 0);
    }
  }

  @Override
  public void treeWillCollapse(TreeExpansionEvent e) {}
}
