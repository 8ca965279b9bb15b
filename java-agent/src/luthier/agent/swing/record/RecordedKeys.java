package luthier.agent.swing.record;

import java.awt.Component;
import java.awt.Label;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.Contents;
import luthier.agent.protocol.NodeField;
import luthier.agent.swing.Popups;
import luthier.agent.swing.drivers.ComboDriver;
import luthier.agent.swing.drivers.CustomDriver;
import luthier.agent.swing.drivers.ShortcutDriver;
import luthier.agent.swing.drivers.TabDriver;
import luthier.agent.swing.drivers.TableCells;
import luthier.agent.swing.drivers.UserDrivers;
import luthier.agent.swing.input.Keyboard;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** Makes steps of the keys that change no value and fire no button, and adds expectations. */
final class RecordedKeys {
  private static final KeyStroke EXPECT = KeyStroke.getKeyStroke("ctrl shift E");

  private final Recorder recorder;
  private final StringBuilder typed = new StringBuilder();

  /** A key that is a step if nothing else comes of it, and the window that it was pressed in. */
  private KeyStroke pending;

  private Node window;

  RecordedKeys(Recorder recorder) {
    this.recorder = recorder;
  }

  void see(KeyEvent event) {
    if (event.getID() == KeyEvent.KEY_PRESSED && KeyStroke.getKeyStrokeForEvent(event) == EXPECT) {
      event.consume();
      expectUnderPointer();
    } else if (event.getID() == KeyEvent.KEY_PRESSED) {
      recorder.look();
      press(recorder.nodeOf(event.getComponent()), event);
    } else if (event.getID() == KeyEvent.KEY_TYPED
        && recorder.before() != null
        && !isCommand(event)) {
      typeOnCanvas(event);
    }
  }

  private static boolean isCommand(KeyEvent event) {
    return !event.isAltGraphDown()
        && (event.isControlDown() || event.isAltDown() || event.isMetaDown());
  }

  private void press(Node node, KeyEvent event) {
    int code = event.getKeyCode();
    if (node == null || (Popups.anyOpen() && !(node.driver instanceof ComboDriver))) {
      return;
    } else if (code == KeyEvent.VK_ENTER && node.offers(Action.ENTER)) {
      recorder.send(node, Action.ENTER, null, false);
      return;
    }
    boolean endsCell =
        node.widget instanceof JTable
            && ((JTable) node.widget).isEditing()
            && (code == KeyEvent.VK_ENTER || code == KeyEvent.VK_TAB);
    boolean hasValue = recorder.watch(endsCell ? null : node) || endsCell;
    KeyStroke stroke = KeyStroke.getKeyStrokeForEvent(event);
    boolean isModifier =
        code >= KeyEvent.VK_SHIFT && code <= KeyEvent.VK_ALT || code == KeyEvent.VK_META;
    boolean isSpecial =
        code == KeyEvent.VK_ESCAPE
            || (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12)
            || code == KeyEvent.VK_DELETE
            || (code == KeyEvent.VK_ENTER && !hasValue && !node.offers(Action.TYPE));
    boolean edits =
        hasValue
            && event.getComponent() instanceof JComponent
            && ((JComponent) event.getComponent()).getInputMap().get(stroke) != null;
    if ((isCommand(event) || isSpecial) && !isModifier && !edits && !Popups.anyOpen()) {
      pending = stroke;
      window = recorder.nodeOf(node.window);
    }
  }

  /** A custom editor has no value to watch, so its characters are collected. */
  private void typeOnCanvas(KeyEvent event) {
    Component target = event.getComponent();
    Node node =
        recorder
            .before()
            .find(
                n ->
                    n.driver instanceof CustomDriver
                        && n.offers(Action.TYPE)
                        && SwingUtilities.isDescendingFrom((Component) n.widget, target));
    char c = event.getKeyChar();
    if (node != null && (c >= ' ' && c != KeyEvent.VK_DELETE || c == '\n' || c == '\b')) {
      boolean amends = recorder.inputs.lastWas(node, Action.TYPE);
      typed.setLength(amends ? typed.length() : 0);
      recorder.send(node, Action.TYPE, typed.append(c).toString(), amends);
    }
  }

  /** {@code hadEffect} says that the last key has been recorded as something else. */
  void flush(boolean hadEffect) {
    KeyStroke stroke = pending;
    pending = null;
    if (stroke != null && !hadEffect && !Popups.anyOpen()) {
      Node bound = recorder.before().find(n -> n.window == window.window && n.part == stroke);
      if (bound != null) {
        recorder.send(bound, bound.usualAction(), null, false);
      } else {
        recorder.send(window, Action.KEY, Keyboard.name(stroke), false);
      }
    }
  }

  private void expectUnderPointer() {
    Snapshot snapshot = recorder.look().with(Contents.FIRST_ROWS);
    Point pointer = MouseInfo.getPointerInfo().getLocation();
    Node under = null;
    for (Node node : snapshot.nodes()) {
      boolean isReadable =
          node.driver != null || node.widget instanceof JLabel || node.widget instanceof Label;
      boolean isKey = node.driver instanceof ShortcutDriver;
      if (isReadable && !isKey && node.widget instanceof Component && holds(node, pointer)) {
        under = node;
      }
    }
    String cell = null;
    if (under != null && under.widget instanceof JTable) {
      JTable table = (JTable) under.widget;
      Point at = within(table, pointer);
      if (table.rowAtPoint(at) >= 0 && table.columnAtPoint(at) >= 0) {
        cell = TableCells.name(table, table.rowAtPoint(at), table.columnAtPoint(at));
        under.put(NodeField.TEXT, TableCells.read(table, cell));
      }
    }
    recorder.sendExpectation(under, cell);
  }

  private static Point within(Component component, Point onScreen) {
    Point at = new Point(onScreen);
    SwingUtilities.convertPointFromScreen(at, component);
    return at;
  }

  private static boolean holds(Node node, Point pointer) {
    Component component = (Component) node.widget;
    if (!component.isShowing()) {
      return false;
    }
    Point at = within(component, pointer);
    boolean isPart = node.driver instanceof TabDriver || node.driver instanceof UserDrivers;
    if (isPart) {
      return node.driver.area(node, null).contains(at);
    }
    return component instanceof JComponent
        ? ((JComponent) component).getVisibleRect().contains(at)
        : component.contains(at);
  }
}
