package menus;

import java.awt.EventQueue;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import kit.Journal;
import kit.Ui;

/** A key that is bound for the whole window, and a menu item's accelerator. */
public final class Shortcuts {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JFrame frame = Ui.frame("Shortcuts", Ui.labelled("Name", new JTextField(12)));
          frame
              .getRootPane()
              .registerKeyboardAction(
                  e -> Journal.note("refreshed"),
                  KeyStroke.getKeyStroke("F5"),
                  JComponent.WHEN_IN_FOCUSED_WINDOW);
          JMenuItem save = Ui.item("Save");
          save.setAccelerator(KeyStroke.getKeyStroke("control S"));
          Ui.show(frame, Ui.menu("File", save));
        });
  }
}
