package naming;

import java.awt.EventQueue;
import java.util.Arrays;
import javax.accessibility.AccessibleContext;
import javax.swing.JList;
import javax.swing.JTree;
import kit.Journal;
import kit.Ui;

/** Widgets that only an accessible name tells apart. Report notes whether one is listened to. */
public final class AccessibleNames {
  public static void main(String[] args) {
    EventQueue.invokeLater(AccessibleNames::open);
  }

  private static void open() {
    JList<String> cities = new JList<>(new String[] {"Leeds", "York"});
    cities.getAccessibleContext().setAccessibleName("Cities");
    JTree tree = new JTree();
    tree.putClientProperty(AccessibleContext.ACCESSIBLE_NAME_PROPERTY, "Topics");
    Ui.show(Ui.frame("Names", cities, tree, Ui.button("Report", e -> report(tree))));
  }

  private static void report(JTree tree) {
    boolean isWatched =
        Arrays.stream(tree.getTreeSelectionListeners())
            .anyMatch(AccessibleContext.class::isInstance);
    Journal.note(isWatched ? "watched" : "left alone");
  }
}
