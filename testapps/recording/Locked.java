package recording;

import java.awt.EventQueue;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/**
 * A button that only the right code enables, so that no rip gets past it, and a label that knows a
 * right click in the old way. With {@code -Dmoved=true}, "Print" is in a submenu.
 */
public final class Locked {
  public static void main(String[] args) {
    EventQueue.invokeLater(Locked::show);
  }

  private static void show() {
    JTextField code = new JTextField(8);
    JButton unlock = Ui.disabled(Ui.button("Unlock"));
    Ui.onEdit(code, () -> unlock.setEnabled(code.getText().equals("sesame")));
    JLabel door = new JLabel("Door");
    door.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent e) {
            Journal.note(e.isMetaDown() ? "right" : "left");
          }
        });
    JMenuItem print = Ui.item("Print");
    JMenu file = Ui.menu("File", Boolean.getBoolean("moved") ? Ui.menu("Output", print) : print);
    Ui.show(Ui.frame("Locked", Ui.labelled("Code", code), unlock, door), file);
  }
}
