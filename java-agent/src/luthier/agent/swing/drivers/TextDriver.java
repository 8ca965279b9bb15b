package luthier.agent.swing.drivers;

import java.awt.Component;
import java.awt.event.KeyEvent;
import javax.swing.JFormattedTextField;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Role;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.input.Focus;
import luthier.agent.swing.input.Keyboard;
import luthier.agent.swing.input.Mouse;
import luthier.agent.swing.input.Typing;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.text.Excerpt;
import luthier.agent.text.Texts;
import luthier.agent.text.ValueFormats;

/** Text of every kind. Typing replaces what is there. */
final class TextDriver implements Driver {
  private static final int SHOWN = 400;
  private static final int READ = 100_000;

  @Override
  public boolean describe(Component component, Node parent, Snapshot snapshot) {
    if (!(component instanceof JTextComponent)) {
      return false;
    }
    JTextComponent field = (JTextComponent) component;
    boolean secret = field instanceof JPasswordField;
    Node node =
        snapshot.add(parent, field.isEditable() ? Role.TEXT : Role.READ_ONLY_TEXT, field, this);
    node.put(NodeField.VALUE, secret ? "" : Texts.plain(start(field, SHOWN)));
    if (field.isEditable()) {
      node.offer(Action.TYPE);
      if (field instanceof JTextField && ((JTextField) field).getActionListeners().length > 0) {
        node.offer(Action.ENTER);
      }
    }
    if (CustomDriver.mayShowPopup(field)) {
      node.offer(Action.RIGHT_CLICK);
    }
    return true;
  }

  @Override
  public boolean takesFocus() {
    return true;
  }

  @Override
  public void addContents(Node node, boolean allRows) {
    JTextComponent field = (JTextComponent) node.widget;
    node.put(NodeField.TEXT, field instanceof JPasswordField ? "" : Excerpt.of(all(field)));
  }

  @Override
  public Setting setting(Node node) {
    JTextComponent field = (JTextComponent) node.widget;
    return field.isEditable() ? new Setting(Action.TYPE, start(field, READ)) : null;
  }

  private static String all(JTextComponent field) {
    return start(field, Integer.MAX_VALUE);
  }

  private static String start(JTextComponent field, int most) {
    try {
      return field.getText(0, Math.min(most, field.getDocument().getLength()));
    } catch (BadLocationException changedByAnotherThread) {
      return "";
    }
  }

  /** Text that a field is likely to accept, judging by what it holds. */
  static String sample(String current) {
    String held = current.trim();
    if (held.matches("[-+]?[\\d.,:/ ]*\\d.{0,3}")) {
      return held;
    }
    return "1";
  }

  @Override
  public void perform(Node node, Action action, String value) {
    JTextComponent field = (JTextComponent) node.widget;
    if (action == Action.TYPE) {
      Typing.type(
          field, value != null ? value : sample(EventThread.call(() -> start(field, SHOWN))));
      node.readBack = readBack(field, value);
    } else if (action == Action.ENTER) {
      Mouse.aim(field);
      Focus.require(field);
      Keyboard.press(field, KeyEvent.VK_ENTER);
    } else {
      Driver.super.perform(node, action, value);
    }
  }

  /** A text that the step did not give is only a guess, and is not read back. */
  static ReadBack readBack(JTextComponent field, String typed) {
    if (typed == null) {
      return ReadBack.NOTHING;
    } else if (field instanceof JPasswordField) {
      return () -> all(field).equals(typed) || wasSent(field, typed) ? null : "";
    }
    return () -> holds(field, typed) || wasSent(field, typed) ? null : Texts.plain(all(field));
  }

  private static boolean holds(JTextComponent field, String typed) {
    String held = all(field);
    if (field instanceof JFormattedTextField) {
      JFormattedTextField formatted = (JFormattedTextField) field;
      boolean isTaken = formatted.isEditValid() || typed.isEmpty();
      return isTaken
          && (ValueFormats.same(typed, held) || ValueFormats.isValueOf(formatted, typed));
    }
    // A field that completes a word selects what it has added.
    boolean isCompleted =
        !typed.isEmpty()
            && field.getSelectionStart() == typed.length()
            && field.getSelectionEnd() == held.length()
            && held.regionMatches(true, 0, typed, 0, typed.length());
    return isCompleted || ValueFormats.same(typed, held);
  }

  /** Whether the text had an Enter, on which the app has cleared the field or answered in it. */
  private static boolean wasSent(JTextComponent field, String typed) {
    String held = all(field);
    return typed.endsWith("\n") && (held.isEmpty() || held.contains(typed.trim()));
  }
}
