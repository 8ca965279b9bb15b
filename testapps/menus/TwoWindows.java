package menus;

import java.awt.EventQueue;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import kit.Journal;
import kit.Ui;

/** Two windows that both have File > Exit. One closes its window, the other ends the app. */
public final class TwoWindows {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame("Library", Ui.button("Open viewer", e -> openViewer())),
                Ui.menu("File", Ui.item("Exit", e -> System.exit(0)))));
  }

  private static void openViewer() {
    JFrame viewer = Ui.frame("Viewer");
    viewer.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    Ui.show(
        viewer,
        Ui.menu(
            "File",
            Ui.item(
                "Exit",
                e -> {
                  Journal.note("viewer closed");
                  viewer.dispose();
                })));
  }
}
