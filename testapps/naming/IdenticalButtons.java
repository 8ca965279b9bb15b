package naming;

import java.awt.EventQueue;
import java.awt.GridLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Ten "..." buttons, each beside its own field, and two Add buttons that nothing tells apart. */
public final class IdenticalButtons {
  private static final String FOLDERS =
      "Input Output Cache Logs Backup Fonts Images Sounds Plugins Scripts";

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          // One grid, so that only the positions say which label belongs to which button.
          JPanel grid = new JPanel(new GridLayout(0, 3));
          for (String folder : FOLDERS.split(" ")) {
            grid.add(new JLabel(folder + ":"));
            grid.add(new JTextField(10));
            grid.add(Ui.button("...", e -> Journal.note("browse " + folder)));
          }
          Ui.show(
              Ui.frame(
                  "Folders",
                  grid,
                  Ui.row(
                      Ui.button("Add", e -> Journal.note("first Add")),
                      Ui.button("Add", e -> Journal.note("second Add")))));
        });
  }
}
