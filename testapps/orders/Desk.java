package orders;

import bibliothek.gui.dock.common.CControl;
import bibliothek.gui.dock.common.CGrid;
import bibliothek.gui.dock.common.DefaultSingleCDockable;
import bibliothek.gui.dock.common.mode.ExtendedMode;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTable;
import javax.swing.WindowConstants;
import javax.swing.table.DefaultTableModel;
import kit.Journal;
import kit.Ui;

/** The client's main window: 10,000 orders and their actions, in two DockingFrames panels. */
final class Desk {
  private static final int ORDERS = 10_000;

  private final Line server;
  private final JTable table;
  private final JButton ship = Ui.disabled(Ui.button("Ship", e -> ship()));

  Desk(Line server) {
    this.server = server;
    List<String> shipped = Arrays.asList(server.ask("SHIPPED").split(" "));
    DefaultTableModel orders = new DefaultTableModel(new String[] {"Order", "Status"}, 0);
    for (int n = 1; n <= ORDERS; n++) {
      orders.addRow(new String[] {"A" + n, shipped.contains("A" + n) ? "shipped" : "open"});
    }
    table = new JTable(orders);
    table.setDefaultEditor(Object.class, null);
    table.getSelectionModel().addListSelectionListener(e -> offerShipping());
  }

  void show() {
    JFrame frame = new JFrame("Order desk");
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    frame.setPreferredSize(new Dimension(760, 320));
    CControl control = new CControl(frame);
    frame.add(control.getContentArea());
    DefaultSingleCDockable actions = panel("Actions", Ui.row(ship));
    actions.addCDockableLocationListener(
        e ->
            Journal.note(
                "Actions "
                    + (actions.getExtendedMode() == ExtendedMode.EXTERNALIZED
                        ? "floats"
                        : "docked")));
    DefaultSingleCDockable list = panel("List", Ui.scrolled("Orders", table));
    list.setExternalizable(false);
    CGrid grid = new CGrid(control);
    grid.add(0, 0, 2, 1, list);
    grid.add(2, 0, 1, 1, actions);
    control.getContentArea().deploy(grid);
    Ui.show(
        frame,
        Ui.menu(
            "View",
            Ui.item("Float actions", e -> actions.setExtendedMode(ExtendedMode.EXTERNALIZED)),
            Ui.item("Dock actions", e -> actions.setExtendedMode(ExtendedMode.NORMALIZED))));
  }

  private static DefaultSingleCDockable panel(String title, JComponent content) {
    DefaultSingleCDockable panel = new DefaultSingleCDockable(title, title, content);
    panel.setMinimizable(false);
    panel.setMaximizable(false);
    return panel;
  }

  private void offerShipping() {
    int row = table.getSelectedRow();
    ship.setEnabled(row >= 0 && table.getValueAt(row, 1).equals("open"));
  }

  private void ship() {
    int row = table.getSelectedRow();
    String answer = server.ask("SHIP " + table.getValueAt(row, 0));
    if (!answer.equals("OK")) {
      throw new IllegalStateException(answer);
    }
    table.setValueAt("shipped", row, 1);
    offerShipping();
  }
}
