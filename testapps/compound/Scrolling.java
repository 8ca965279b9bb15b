package compound;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.util.stream.IntStream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import kit.Journal;
import kit.Ui;

/** Rows, a button and a tab that are all out of view. */
public final class Scrolling {
  public static void main(String[] args) {
    EventQueue.invokeLater(Scrolling::show);
  }

  private static String[] numbered(String name, int count) {
    return IntStream.rangeClosed(1, count).mapToObj(n -> name + " " + n).toArray(String[]::new);
  }

  private static void show() {
    JList<String> list = new JList<>(numbered("Row", 10_000));
    JComboBox<String> box = new JComboBox<>(numbered("Year", 200));
    JTabbedPane tabs = new JTabbedPane(SwingConstants.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
    tabs.addTab("A first tab with a title that fills the whole strip", new JPanel());
    tabs.addTab("Last", new JPanel());
    tabs.setPreferredSize(new Dimension(200, 60));
    JButton report =
        Ui.button(
            "Report",
            e ->
                Journal.note(
                    list.getSelectedValue()
                        + ", "
                        + box.getSelectedItem()
                        + ", "
                        + tabs.getTitleAt(tabs.getSelectedIndex())));
    Ui.show(
        Ui.frame(
            "Scrolling",
            Ui.scrolled("Rows", list),
            Ui.labelled("Year", box),
            tabs,
            Ui.scrolled("Form", Ui.column(Box.createVerticalStrut(2000), report))));
  }
}
