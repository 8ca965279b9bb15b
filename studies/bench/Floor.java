import java.awt.AWTEvent;
import java.awt.Frame;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;

/** An agent that ends the JVM when its first frame opens, for the cost of a bare launch. */
public final class Floor {
  private Floor() {}

  public static void premain(String arguments) {
    Toolkit.getDefaultToolkit().addAWTEventListener(Floor::see, AWTEvent.WINDOW_EVENT_MASK);
  }

  private static void see(AWTEvent event) {
    if (event.getID() == WindowEvent.WINDOW_OPENED
        && event.getSource() instanceof Frame
        && !((Frame) event.getSource()).isUndecorated()) {
      Runtime.getRuntime().halt(0);
    }
  }
}
