package luthier.agent.swing.snapshot;

import javax.accessibility.AccessibleContext;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.text.JTextComponent;
import luthier.agent.jvm.AppCode;
import luthier.agent.swing.SwingInternals;
import luthier.agent.text.Texts;

/**
 * Reads accessible names without changing the app. Asking a widget for its context creates one, and
 * that of a widget with contents then listens to it and calls the app's renderers. On Java 8 it
 * does so for cells that are gone.
 */
final class AccessibleNames {
  private static final String[] SOURCES = {AccessibleContext.ACCESSIBLE_NAME_PROPERTY, "labeledBy"};

  private AccessibleNames() {}

  static String of(JComponent widget) {
    boolean isAtRisk =
        hasContents(widget) && !SwingInternals.hasAccessibleContext(widget) && !makesItsOwn(widget);
    AccessibleContext context = (isAtRisk ? standIn(widget) : widget).getAccessibleContext();
    return context == null ? "" : Texts.plain(context.getAccessibleName());
  }

  private static boolean hasContents(JComponent widget) {
    return widget instanceof JTable
        || widget instanceof JTree
        || widget instanceof JList
        || widget instanceof JComboBox
        || widget instanceof JTextComponent;
  }

  private static boolean makesItsOwn(JComponent widget) {
    try {
      Class<?> maker = widget.getClass().getMethod("getAccessibleContext").getDeclaringClass();
      return !AppCode.isJdk(maker.getName());
    } catch (NoSuchMethodException | LinkageError lacksALibrary) {
      return false;
    }
  }

  /** Has all that a new context would take the name from. */
  private static JComponent standIn(JComponent widget) {
    JPanel panel = new JPanel(null);
    panel.setBorder(widget.getBorder());
    for (String key : SOURCES) {
      panel.putClientProperty(key, widget.getClientProperty(key));
    }
    return panel;
  }
}
