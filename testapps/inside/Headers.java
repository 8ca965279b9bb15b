package inside;

import java.awt.EventQueue;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.table.JTableHeader;
import kit.Journal;
import kit.Ui;
import kit.Whereabouts;

/** A table whose column headers have a popup menu, and can be moved and resized. */
public final class Headers {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          Object[][] rows = {{"nut", 3, "A"}, {"bolt", 9, "B"}};
          JTable table = new JTable(rows, new String[] {"Part", "Count", "Shelf"});
          JTableHeader header = table.getTableHeader();
          header.addMouseListener(
              new MouseAdapter() {
                @Override
                public void mouseReleased(MouseEvent e) {
                  if (e.isPopupTrigger()) {
                    mousePressed(e);
                  }
                }

                @Override
                public void mousePressed(MouseEvent e) {
                  if (e.isPopupTrigger()) {
                    String column = table.getColumnName(header.columnAtPoint(e.getPoint()));
                    JPopupMenu menu = new JPopupMenu();
                    menu.add(
                        Whereabouts.tell(
                            "hide", Ui.item("Hide", chosen -> Journal.note("hide " + column))));
                    menu.show(header, e.getX(), e.getY());
                  }
                }
              });
          JButton report =
              Ui.button(
                  "Report",
                  e -> Journal.note(table.getColumnName(0) + " " + header.getHeaderRect(0).width));
          Whereabouts.tell("first", header, () -> header.getHeaderRect(0));
          Whereabouts.tell("second", header, () -> header.getHeaderRect(1));
          Ui.show(
              Ui.frame("Stock", Ui.scrolled("Stock", table), Whereabouts.tell("report", report)));
        });
  }
}
