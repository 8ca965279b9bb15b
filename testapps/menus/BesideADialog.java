package menus;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Window;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPopupMenu;
import kit.Journal;
import kit.Ui;

/** Popups of the main window that name no widget of it, while a modeless dialog is open. */
public final class BesideADialog {
  public static void main(String[] args) {
    EventQueue.invokeLater(BesideADialog::show);
  }

  private static void show() {
    JFrame frame =
        Ui.frame(
            "Beside a dialog",
            Ui.button("Show palette", e -> showPalette(Ui.windowOf(e))),
            Ui.button("Show orphan", e -> showPopup("Adopt", null)));
    Ui.show(frame, Ui.menu("File", Ui.item("More", e -> showPopup("Extra", e.getSource()))));
  }

  private static void showPalette(Window owner) {
    JDialog palette = Ui.dialog(owner, "Palette", Ui.button("Red"));
    palette.setModal(false);
    palette.setLocation(500, 0);
    Ui.show(palette);
  }

  private static void showPopup(String caption, Object invoker) {
    JPopupMenu popup = new JPopupMenu();
    popup.add(
        Ui.item(
            caption,
            e -> {
              Journal.note(caption);
              popup.setVisible(false);
            }));
    popup.setInvoker((Component) invoker);
    popup.setLocation(200, 200);
    popup.setVisible(true);
  }
}
