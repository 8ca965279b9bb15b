package configured;

import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Toolkit;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.TimeZone;
import kit.Journal;
import kit.Ui;

/** Notes the settings that it was started with. */
public final class Surroundings {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Surroundings", Ui.button("Report", e -> report()))));
  }

  private static void report() {
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    Journal.note(
        Locale.getDefault() + " " + TimeZone.getDefault().getID() + " " + Charset.defaultCharset());
    Journal.note(toolkit.getScreenSize().width + "x" + toolkit.getScreenSize().height);
    Journal.note(toolkit.isFrameStateSupported(Frame.MAXIMIZED_BOTH) ? "managed" : "unmanaged");
  }
}
