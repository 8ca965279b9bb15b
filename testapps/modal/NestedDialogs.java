package modal;

import java.awt.EventQueue;
import java.awt.Window;
import javax.swing.JTree;
import kit.Ui;

/** Three nested modal dialogs, the last opened by a tree's selection listener. */
public final class NestedDialogs {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Nested", Ui.button("Open first", e -> first(Ui.windowOf(e))))));
  }

  private static void first(Window owner) {
    Ui.show(
        Ui.dialog(
            owner,
            "First",
            Ui.button("Open second", e -> second(Ui.windowOf(e))),
            Ui.closer("Leave first")));
  }

  private static void second(Window owner) {
    JTree topics = new JTree(new Object[] {"Details"});
    topics.addTreeSelectionListener(
        e -> Ui.show(Ui.dialog(Ui.windowOf(e), "Third", Ui.closer("Leave third"))));
    Ui.show(Ui.dialog(owner, "Second", Ui.scrolled("Topics", topics), Ui.closer("Leave second")));
  }
}
