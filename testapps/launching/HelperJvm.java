package launching;

import java.awt.Toolkit;
import java.io.IOException;
import kit.Journal;

/** Shows its frame only after a helper JVM has ended by itself. */
public final class HelperJvm {
  public static void main(String[] args) throws IOException, InterruptedException {
    Journal.note("helper ended with " + Jvm.start(Helper.class).waitFor());
    Plain.main(args);
  }

  /** Uses AWT, shows nothing, and never calls {@code System.exit}. */
  public static final class Helper {
    public static void main(String[] args) {
      Toolkit.getDefaultToolkit().getScreenSize();
    }
  }
}
