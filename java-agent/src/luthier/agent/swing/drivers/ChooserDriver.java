package luthier.agent.swing.drivers;

import java.awt.Button;
import java.awt.Color;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.TextField;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JColorChooser;
import javax.swing.JFileChooser;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Refusal;
import luthier.agent.protocol.Role;
import luthier.agent.swing.Descendants;
import luthier.agent.swing.input.Typing;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** The standard dialogs, each as a few events. Their insides are the JDK's, not the app's. */
public final class ChooserDriver implements Driver {
  private static final ChooserDriver INSTANCE = new ChooserDriver();

  @Override
  public boolean describe(Component component, Node parent, Snapshot snapshot) {
    if (component instanceof JColorChooser) {
      snapshot.addPart(parent, Role.COLOR, component, this).caption("Color").offer(Action.CHOOSE);
    } else if (component instanceof JFileChooser) {
      describeFiles((JFileChooser) component, parent, snapshot);
    } else {
      return false;
    }
    return true;
  }

  private void describeFiles(JFileChooser chooser, Node parent, Snapshot snapshot) {
    Component accessory = chooser.getAccessory();
    for (JTextField field : Descendants.of(chooser, JTextField.class)) {
      if (accessory == null || !SwingUtilities.isDescendingFrom(field, accessory)) {
        boolean folders = chooser.getFileSelectionMode() == JFileChooser.DIRECTORIES_ONLY;
        addFileName(field, parent, snapshot).part =
            folders ? "~" : sampleFile(chooser.getDialogType() != JFileChooser.OPEN_DIALOG);
        break;
      }
    }
    for (JButton button : Descendants.of(chooser, JButton.class)) {
      if (fires(button, JFileChooser.APPROVE_SELECTION)
          || fires(button, JFileChooser.CANCEL_SELECTION)) {
        snapshot.visit(button, parent);
      }
    }
    if (accessory != null) {
      snapshot.visit(accessory, parent);
    }
  }

  /** Two names, so that what one dialog opens does not depend on what another has saved. */
  private static String sampleFile(boolean saves) {
    return saves ? "~/luthier-output" : "~/luthier-input";
  }

  private static Node addFileName(Component field, Node parent, Snapshot snapshot) {
    return snapshot
        .addPart(parent, Role.FILE, field, INSTANCE)
        .caption("File name")
        .offer(Action.CHOOSE);
  }

  /** On the event thread. Describes AWT's file dialog or a print dialog, if the window is one. */
  static boolean describeNative(Window window, Node node, Snapshot snapshot) {
    if (window instanceof FileDialog) {
      List<TextField> fields = Descendants.of(window, TextField.class);
      List<Button> buttons = Descendants.of(window, Button.class);
      if (!fields.isEmpty() && !buttons.isEmpty()) {
        boolean saves = ((FileDialog) window).getMode() == FileDialog.SAVE;
        addFileName(fields.get(fields.size() - 1), node, snapshot).part = sampleFile(saves);
        snapshot.visit(buttons.get(0), node);
        snapshot.visit(buttons.get(buttons.size() - 1), node);
      }
    } else if (window.getClass().getName().equals("sun.print.ServiceDialog")) {
      for (JButton button : Descendants.of(window, JButton.class)) {
        if (SwingUtilities.getAncestorOfClass(JTabbedPane.class, button) == null) {
          snapshot.visit(button, node);
        }
      }
    } else {
      return false;
    }
    return true;
  }

  @Override
  public void perform(Node node, Action action, String value) {
    if (node.widget instanceof JColorChooser) {
      Color color = color(value == null ? "#336699" : value);
      // Its fields differ with the look and feel and the JDK, and some have none.
      EventQueue.invokeLater(() -> ((JColorChooser) node.widget).setColor(color));
      return;
    }
    String file = value == null ? (String) node.part : value;
    if (file.equals("~") || file.startsWith("~/")) {
      file = System.getProperty("user.home") + file.substring(1);
    }
    if (node.widget instanceof JTextField) {
      Typing.type((JTextField) node.widget, file);
    } else {
      TextField field = (TextField) node.widget;
      Typing.replace(field, field::selectAll, file);
    }
  }

  @Override
  public List<String> choices(Node node) {
    return OfferedFiles.in((Component) node.widget);
  }

  private static Color color(String value) {
    if (!value.matches("#\\p{XDigit}{6}")) {
      throw new Refusal("\"" + value + "\" is no colour; write it like #336699");
    }
    return Color.decode(value);
  }

  /** Whether a button is the one that ends a file chooser with this command. */
  public static boolean fires(JButton button, String command) {
    return Arrays.stream(button.getActionListeners())
        .anyMatch(listener -> listener.getClass().getName().endsWith(command + "Action"));
  }

  @Override
  public void addContents(Node node, boolean allRows) {
    if (node.widget instanceof JTextComponent) {
      node.put(NodeField.TEXT, ((JTextComponent) node.widget).getText());
    } else {
      node.put(NodeField.TEXT, setting(node).value);
    }
  }

  @Override
  public Setting setting(Node node) {
    if (node.widget instanceof JColorChooser) {
      return new Setting(
          Action.CHOOSE,
          String.format("#%06x", ((JColorChooser) node.widget).getColor().getRGB() & 0xffffff));
    }
    return node.widget instanceof TextField
        ? new Setting(Action.CHOOSE, ((TextField) node.widget).getText())
        : null;
  }
}
