package luthier.agent.swing.drivers;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JEditorPane;
import javax.swing.JFormattedTextField;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.event.HyperlinkListener;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import luthier.agent.jvm.AppCode;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Role;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.input.Focus;
import luthier.agent.swing.input.HeededGestures;
import luthier.agent.swing.input.Keyboard;
import luthier.agent.swing.input.Mouse;
import luthier.agent.swing.input.MouseHandlers;
import luthier.agent.swing.input.Typing;
import luthier.agent.swing.parts.Links;
import luthier.agent.swing.parts.TextSpans;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.text.Excerpt;
import luthier.agent.text.FormatSamples;
import luthier.agent.text.Texts;
import luthier.agent.text.ValueFormats;

/** Text of every kind. Typing replaces what is there. A place is a part of the text. */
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
    node.put(NodeField.SECRET, secret);
    if (field.isEditable()) {
      node.offer(Action.TYPE);
      if (field instanceof JTextField && ((JTextField) field).getActionListeners().length > 0) {
        node.offer(Action.ENTER);
      }
    }
    if (CustomDriver.mayShowPopup(field)) {
      node.offer(Action.RIGHT_CLICK);
    }
    describeGestures(node, snapshot);
    describeLinks(node, snapshot);
    snapshot.visitInside(node);
    return true;
  }

  /** A text that has no action otherwise stays one to read, and gets a part for them. */
  private void describeGestures(Node node, Snapshot snapshot) {
    JTextComponent field = (JTextComponent) node.widget;
    MouseHandlers handlers = MouseHandlers.of(field);
    List<Action> actions = new ArrayList<>();
    if (!field.isEditable() && HeededGestures.heeds(field, Action.CLICK)) {
      actions.add(Action.CLICK);
    }
    boolean hasWords = field.getDocument().getLength() > 0 && !(field instanceof JPasswordField);
    if (hasWords && AppCode.ownsAny(field.getCaretListeners())) {
      actions.add(Action.SELECT);
    }
    actions.addAll(handlers.rarerGestures());
    if (node.usualAction() == null && !actions.isEmpty()) {
      Node text = snapshot.addPart(node, Role.PART, field, this).caption("Text");
      text.put(NodeField.INNER, true).put(NodeField.DISABLED, !field.isEnabled());
      text.offer(Action.CLICK);
      actions.forEach(text::offer);
    } else {
      actions.forEach(node::offer);
    }
    FurtherInput.noteUnoperated(node);
    if (actions.contains(Action.HOVER)) {
      node.noteUnoperated(FurtherInput.POSITIONS);
    }
  }

  /** In an editor a plain click places the caret, so a link is followed with Ctrl. */
  private static void describeLinks(Node node, Snapshot snapshot) {
    JTextComponent field = (JTextComponent) node.widget;
    boolean isAnnounced =
        field.getListeners(HyperlinkListener.class).length > 0
            && !(field instanceof JEditorPane && field.isEditable());
    if (isAnnounced || (!field.isEditable() && MouseHandlers.of(field).readsThePosition())) {
      Action click = field.isEditable() ? Action.CTRL_CLICK : Action.CLICK;
      Links.in(field).forEach(link -> PartDriver.add(link, field, click, node, snapshot));
    }
  }

  @Override
  public Rectangle area(Node node, String value) {
    JTextComponent field = (JTextComponent) node.widget;
    if (value == null) {
      return Mouse.whole(field);
    }
    int[] span = TextPlaces.span(all(field), value);
    return TextSpans.bounds(field, span[0], span[1]);
  }

  @Override
  public String valueAt(Node node, Point point) {
    JTextComponent field = (JTextComponent) node.widget;
    int offset = field instanceof JPasswordField ? -1 : TextSpans.characterAt(field, point);
    return offset < 0 ? null : TextPlaces.wordAt(all(field), offset);
  }

  @Override
  public List<String> choices(Node node) {
    boolean isFormatted = node.widget instanceof JFormattedTextField;
    return isFormatted ? FormatSamples.of((JFormattedTextField) node.widget) : new ArrayList<>();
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
    return field.isEditable()
        ? new Setting(typesPlainly(field) ? Action.TYPE : Action.SET, start(field, READ))
        : null;
  }

  /** Whether each key gives its character and no more. A code editor adds indents and brackets. */
  private static boolean typesPlainly(JTextComponent field) {
    Object onEnter = field.getInputMap().get(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0));
    return field instanceof JTextField
        || (AppCode.isJdk(field.getUI().getEditorKit(field).getClass().getName())
            && (onEnter == null || !AppCode.owns(field.getActionMap().get(onEnter)))
            && !AppCode.owns(field.getDocument()));
  }

  static String all(JTextComponent field) {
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
    } else if (TextEditing.ACTIONS.contains(action)) {
      node.readBack = TextEditing.perform(field, action, value);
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
