package launching;

import java.awt.EventQueue;
import javax.swing.JLabel;
import javax.swing.JWindow;
import kit.Ui;

/** Shows a splash window for three seconds, then the frame. */
public final class Splash {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JWindow splash = new JWindow();
          splash.add(new JLabel("Loading, please wait"));
          Ui.show(splash);
          new Thread(
                  () -> {
                    Ui.sleep(3000);
                    EventQueue.invokeLater(splash::dispose);
                    Plain.main(args);
                  })
              .start();
        });
  }
}
