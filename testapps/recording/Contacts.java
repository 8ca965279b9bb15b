package recording;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPasswordField;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.Timer;
import javax.swing.table.DefaultTableModel;
import kit.Journal;
import kit.Ui;

/**
 * A menu, a modal dialog, typing, a table and its context menu. With {@code -Dlocate=true} it notes
 * where each of them shows up and which has the focus, so that a test can give it real input.
 */
public final class Contacts {
  private final DefaultTableModel rows =
      new DefaultTableModel(
          new Object[][] {{"Bakery", "Leeds"}, {"Foundry", "York"}}, new Object[] {"Name", "Town"});
  private final JTable table = new JTable(rows);
  private final JTextField count = new JTextField("2 contacts", 12);
  private final JFrame frame =
      Ui.frame("Contacts", Ui.scrolled("Contacts", table), Ui.labelled("Count", count));

  public static void main(String[] args) {
    EventQueue.invokeLater(Contacts::open);
  }

  /** Shows the app. */
  public static JFrame open() {
    return new Contacts().show();
  }

  private JFrame show() {
    JPopupMenu popup = new JPopupMenu();
    popup.add(located("remove", Ui.item("Remove", e -> remove())));
    located("table", table).setComponentPopupMenu(popup);
    located("count", count).setEditable(false);
    rows.addTableModelListener(e -> count.setText(rows.getRowCount() + " contacts"));
    JMenuItem add = located("add", Ui.item("Add...", e -> add()));
    JMenu menu = located("menu", Ui.menu("Contact", add));
    Ui.show(frame, menu);
    return frame;
  }

  private void add() {
    JTextField name = located("name", new JTextField(12));
    JPasswordField pin = located("pin", new JPasswordField(12));
    JButton ok =
        Ui.button(
            "OK",
            e -> {
              rows.addRow(new Object[] {name.getText(), "Hull"});
              Journal.note("added " + name.getText() + " " + new String(pin.getPassword()));
              Ui.windowOf(e).dispose();
            });
    JDialog dialog =
        Ui.dialog(
            frame, "Add", Ui.labelled("Name", name), Ui.labelled("PIN", pin), located("ok", ok));
    Ui.show(dialog);
  }

  private void remove() {
    Journal.note("removed " + rows.getValueAt(table.getSelectedRow(), 0));
    rows.removeRow(table.getSelectedRow());
  }

  private static <T extends Component> T located(String name, T widget) {
    widget.setName(name);
    if (Boolean.getBoolean("locate")) {
      String[] last = {""};
      new Timer(20, e -> last[0] = locate(widget, last[0])).start();
    }
    return widget;
  }

  private static String locate(Component widget, String last) {
    if (!widget.isShowing()) {
      return last;
    }
    Point corner = widget.getLocationOnScreen();
    String line = "at " + widget.getName() + " " + (corner.x + 12) + " " + (corner.y + 8);
    String state = line + widget.isFocusOwner();
    if (!state.equals(last)) {
      Journal.note(line);
      if (widget.isFocusOwner()) {
        Journal.note("at focus " + widget.getName());
      }
    }
    return state;
  }
}
