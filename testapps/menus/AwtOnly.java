package menus;

import java.awt.Button;
import java.awt.Checkbox;
import java.awt.CheckboxMenuItem;
import java.awt.Choice;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.Frame;
import java.awt.Label;
import java.awt.Menu;
import java.awt.MenuBar;
import java.awt.MenuItem;
import java.awt.TextField;
import java.util.stream.Stream;
import kit.Journal;
import kit.Ui;

/** No Swing at all: AWT's menu bar and native widgets. */
public final class AwtOnly {
  public static void main(String[] args) {
    EventQueue.invokeLater(AwtOnly::show);
  }

  private static void show() {
    TextField name = new TextField(12);
    Checkbox urgent = new Checkbox("Urgent");
    Choice size = new Choice();
    size.add("Small");
    size.add("Large");
    Button order = new Button("Order");
    order.addActionListener(
        e ->
            Journal.note(
                name.getText() + ", " + size.getSelectedItem() + ", " + urgent.getState()));
    Frame frame = new Frame("AWT");
    frame.setLayout(new FlowLayout());
    Stream.of(new Label("Name:"), name, new Label("Size:"), size, urgent, order)
        .forEach(frame::add);
    frame.setMenuBar(menuBar());
    Ui.show(frame);
  }

  private static MenuBar menuBar() {
    MenuItem text = new MenuItem("Text");
    text.addActionListener(e -> Journal.note("exported"));
    Menu export = new Menu("Export");
    export.add(text);
    CheckboxMenuItem backup = new CheckboxMenuItem("Backup");
    backup.addItemListener(e -> Journal.note("backup " + backup.getState()));
    Menu file = new Menu("File");
    file.add(export);
    file.addSeparator();
    file.add(backup);
    MenuBar bar = new MenuBar();
    bar.add(file);
    return bar;
  }
}
