package sandbox;

import java.awt.EventQueue;
import java.io.File;
import java.util.TreeMap;
import javax.swing.JPanel;
import kit.Journal;
import kit.Ui;

/** Has a button for each name in its argument's folder and on the way to its home. */
public final class ShowsSurroundings {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JPanel names = Ui.column();
          for (String name : new File(args[0]).list()) {
            names.add(Ui.button("Open " + name));
          }
          File home = new File(System.getProperty("user.home"));
          names.add(Ui.button("Up to " + home.getParentFile().getName()));
          names.add(Ui.button("Note variables", e -> noteVariables()));
          Ui.show(Ui.frame("Files in " + home, names));
        });
  }

  private static void noteVariables() {
    new TreeMap<>(System.getenv()).keySet().forEach(Journal::note);
  }
}
