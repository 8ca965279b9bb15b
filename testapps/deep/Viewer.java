package deep;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import kit.Journal;
import kit.Ui;

/** Opens only maps, and saves blank ones. Each kind of map enables a button of its own. */
public final class Viewer {
  private final JButton zoom = Ui.disabled(Ui.button("Zoom"));
  private final JButton fill = Ui.disabled(Ui.button("Fill"));

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new Viewer().show());
  }

  private void show() {
    JButton save = Ui.button("Save a blank map...", this::save);
    Ui.show(Ui.frame("Viewer", Ui.row(Ui.button("Open...", this::open), save, zoom, fill)));
  }

  private static JFileChooser chooser() {
    JFileChooser chooser = new JFileChooser();
    chooser.setFileFilter(new FileNameExtensionFilter("Maps", "map"));
    return chooser;
  }

  private void open(ActionEvent event) {
    JFileChooser chooser = chooser();
    if (chooser.showOpenDialog(Ui.windowOf(event)) == JFileChooser.APPROVE_OPTION) {
      try {
        boolean isBlank = Files.readAllLines(chooser.getSelectedFile().toPath()).contains("blank");
        Journal.note("opened " + chooser.getSelectedFile().getName());
        zoom.setEnabled(!isBlank);
        fill.setEnabled(isBlank);
      } catch (IOException e) {
        JOptionPane.showMessageDialog(Ui.windowOf(event), "The map cannot be read.");
      }
    }
  }

  private void save(ActionEvent event) {
    JFileChooser chooser = chooser();
    if (chooser.showSaveDialog(Ui.windowOf(event)) == JFileChooser.APPROVE_OPTION) {
      try {
        File file = new File(chooser.getSelectedFile() + ".map");
        Files.write(file.toPath(), "blank".getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        JOptionPane.showMessageDialog(Ui.windowOf(event), "The map cannot be saved.");
      }
    }
  }
}
