package settling;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import kit.Ui;

/** Pushes its own event queue, and opens a dialog only for a click that came through it. */
public final class OwnEventQueue extends EventQueue {
  private boolean sawPress;

  public static void main(String[] args) {
    OwnEventQueue queue = new OwnEventQueue();
    EventQueue.invokeLater(
        () -> {
          Ui.show(Ui.frame("Own queue", Ui.button("Open", queue::open)));
          Toolkit.getDefaultToolkit().getSystemEventQueue().push(queue);
        });
  }

  @Override
  protected void dispatchEvent(AWTEvent event) {
    sawPress |= event.getID() == MouseEvent.MOUSE_PRESSED;
    super.dispatchEvent(event);
  }

  private void open(ActionEvent e) {
    if (sawPress) {
      Ui.show(Ui.dialog(Ui.windowOf(e), "Dispatched", Ui.closer("OK")));
    }
  }
}
