package kit;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Window;
import java.awt.event.ActionListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.EventObject;
import java.util.function.Consumer;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** Shorthand for plain Swing, so that each app's file shows only what is special about it. */
public final class Ui {
  private Ui() {}

  /** A frame that is not yet shown, and ends the app when it is closed. */
  public static JFrame frame(String title, Component... rows) {
    JFrame frame = new JFrame(title);
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    frame.add(column(rows));
    return frame;
  }

  /** A modal dialog that is not yet shown. */
  public static JDialog dialog(Window owner, String title, Component... rows) {
    JDialog dialog = new JDialog(owner, title, Dialog.ModalityType.APPLICATION_MODAL);
    dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    dialog.add(column(rows));
    return dialog;
  }

  /** Shows a window at its preferred size. For a modal dialog, returns when that closes. */
  public static void show(Window window) {
    window.pack();
    window.setVisible(true);
  }

  /** Shows a frame with a menu bar. */
  public static void show(JFrame frame, JMenu... menus) {
    frame.setJMenuBar(new JMenuBar());
    for (JMenu menu : menus) {
      frame.getJMenuBar().add(menu);
    }
    frame.setMinimumSize(new Dimension(320, 120));
    show((Window) frame);
  }

  /** The window of the widget that an event came from. */
  public static Window windowOf(EventObject event) {
    Component widget = (Component) event.getSource();
    while (widget.getParent() instanceof JPopupMenu) {
      widget = ((JPopupMenu) widget.getParent()).getInvoker();
    }
    return SwingUtilities.getWindowAncestor(widget);
  }

  public static JPanel column(Component... rows) {
    JPanel column = new JPanel();
    column.setLayout(new BoxLayout(column, BoxLayout.Y_AXIS));
    for (Component row : rows) {
      column.add(row instanceof JPanel ? row : row(row));
    }
    return column;
  }

  public static JPanel row(Component... widgets) {
    JPanel row = new JPanel(new FlowLayout(FlowLayout.LEFT));
    for (Component widget : widgets) {
      row.add(widget);
    }
    return row;
  }

  /** A field with a label to its left, which is not tied to it: few apps take that trouble. */
  public static JPanel labelled(String label, Component field) {
    return row(new JLabel(label + ":"), field);
  }

  /** A widget in a small scroll pane, with a label. */
  public static JPanel scrolled(String label, JComponent widget) {
    JScrollPane pane = new JScrollPane(widget);
    pane.setPreferredSize(new Dimension(360, 110));
    return labelled(label, pane);
  }

  public static JButton button(String caption, ActionListener handler) {
    JButton button = new JButton(caption);
    button.addActionListener(handler);
    return button;
  }

  /** A button that only notes its caption in the journal. */
  public static JButton button(String caption) {
    return button(caption, e -> Journal.note(caption));
  }

  /** A button that notes its caption in the journal, and closes its window. */
  public static JButton closer(String caption) {
    return button(
        caption,
        e -> {
          Journal.note(caption);
          windowOf(e).dispose();
        });
  }

  public static JMenu menu(String caption, JMenuItem... items) {
    JMenu menu = new JMenu(caption);
    for (JMenuItem item : items) {
      menu.add(item);
    }
    return menu;
  }

  public static JMenuItem item(String caption, ActionListener handler) {
    JMenuItem item = new JMenuItem(caption);
    item.addActionListener(handler);
    return item;
  }

  /** A menu item that only notes its caption in the journal. */
  public static JMenuItem item(String caption) {
    return item(caption, e -> Journal.note(caption));
  }

  public static <T extends Component> T disabled(T widget) {
    widget.setEnabled(false);
    return widget;
  }

  /** Calls a handler for each mouse click that is the given one of its series. */
  public static void onClick(Component widget, int count, Consumer<MouseEvent> handler) {
    widget.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent e) {
            if (SwingUtilities.isLeftMouseButton(e) && e.getClickCount() == count) {
              handler.accept(e);
            }
          }
        });
  }

  /** Calls a handler whenever the text of a field changes. */
  public static void onEdit(JTextComponent field, Runnable handler) {
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent e) {
                handler.run();
              }

              @Override
              public void removeUpdate(DocumentEvent e) {
                handler.run();
              }

              @Override
              public void changedUpdate(DocumentEvent e) {}
            });
  }

  /** Runs a task on the event thread, once, after a delay. */
  public static void after(int millis, Runnable task) {
    Timer timer = new Timer(millis, e -> task.run());
    timer.setRepeats(false);
    timer.start();
  }

  /** Stands for slow work. */
  public static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
