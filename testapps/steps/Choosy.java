package steps;

import java.awt.EventQueue;
import java.text.NumberFormat;
import java.text.ParseException;
import java.util.Locale;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPasswordField;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.table.DefaultTableModel;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.text.MaskFormatter;
import kit.Ui;

/** Widgets that refuse some values, and others that only show a value in another form. */
@SuppressWarnings("serial")
public final class Choosy {
  public static void main(String[] args) {
    EventQueue.invokeLater(Choosy::show);
  }

  private static void show() {
    JTextField search = new JTextField(8);
    search.addActionListener(e -> search.setText(""));
    JFormattedTextField price =
        new JFormattedTextField(NumberFormat.getNumberInstance(Locale.ROOT));
    price.setValue(7);
    price.setColumns(8);
    JSlider level = new JSlider(0, 10, 0);
    level.addChangeListener(e -> level.setValue(Math.min(level.getValue(), 5)));
    JComboBox<String> size = new JComboBox<>(new String[] {"Small", "Large", "Sold out"});
    size.addActionListener(e -> size.setSelectedIndex(size.getSelectedIndex() % 2));
    JCheckBox locked = new JCheckBox("Locked");
    locked.addActionListener(e -> locked.setSelected(false));
    JTabbedPane tabs = new JTabbedPane();
    tabs.addTab("Open", new JLabel("Anyone may look here"));
    tabs.addTab("Closed", new JLabel("Nobody may"));
    tabs.addChangeListener(e -> tabs.setSelectedIndex(0));
    JList<String> days = new JList<>(new String[] {"Monday", "Holiday", "Rest", "Rest"});
    days.addListSelectionListener(e -> days.removeSelectionInterval(1, 1));
    Ui.show(
        Ui.frame(
            "Choosy",
            Ui.labelled("Search", search),
            Ui.labelled("Digits", digitsOnly(new JTextField(8))),
            Ui.labelled("Pin", digitsOnly(new JPasswordField(8))),
            Ui.labelled("Price", price),
            Ui.labelled("Phone", phone()),
            Ui.labelled("Count", new JSpinner(new SpinnerNumberModel(5, 0, 10, 1))),
            Ui.labelled("Level", level),
            Ui.labelled("Size", size),
            Ui.row(locked, new JCheckBox("Free")),
            tabs,
            Ui.scrolled("Days", days),
            Ui.scrolled("Staff", staff())));
  }

  private static JTextField digitsOnly(JTextField field) {
    ((AbstractDocument) field.getDocument())
        .setDocumentFilter(
            new DocumentFilter() {
              @Override
              public void replace(
                  FilterBypass bypass, int at, int length, String text, AttributeSet style)
                  throws BadLocationException {
                bypass.replace(at, length, text.replaceAll("\\D", ""), style);
              }
            });
    return field;
  }

  private static JTextField phone() {
    try {
      JTextField field = new JFormattedTextField(new MaskFormatter("(###) ###"));
      field.setColumns(8);
      return field;
    } catch (ParseException e) {
      throw new IllegalStateException(e);
    }
  }

  private static JTable staff() {
    Object[][] rows = {
      {"Ida", 30, true, "Max"}, {"Max", 40, false, "Eve"}, {"Tom", 50, false, "Eve"}
    };
    JTable table =
        new JTable(
            new DefaultTableModel(rows, new String[] {"Name", "Age", "Active", "Mentor"}) {
              @Override
              public Class<?> getColumnClass(int column) {
                return getValueAt(0, column).getClass();
              }
            });
    table.setAutoCreateRowSorter(true);
    return table;
  }
}
