package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.event.KeyEvent;
import javax.swing.JFormattedTextField;
import javax.swing.text.JTextComponent;
import luthier.agent.swing.EventThread;

/** Replaces the text of a field, key by key. This runs off the event thread. */
public final class Typing {

  private Typing() {}

  public static void type(JTextComponent field, String text) {
    replace(field, field::selectAll, text);
    if (field instanceof JFormattedTextField) {
      commit(field);
    }
  }

  public static void replace(Component field, Runnable selectAll, String text) {
    Mouse.aim(field);
    Focus.require(field);
    // Some fields set their text and caret again, one turn after they gain the focus.
    EventThread.flush();
    EventThread.input(selectAll);
    if (text.isEmpty()) {
      Keyboard.press(field, KeyEvent.VK_DELETE);
    }
    Keyboard.type(field, text);
  }

  /** Leaves a field so that it takes its text. Enter would also press the default button. */
  public static void commit(Component field) {
    Keyboard.press(field, KeyEvent.VK_TAB);
    EventThread.flush();
    EventThread.run(() -> Focus.clearIfAlone(field));
  }
}
