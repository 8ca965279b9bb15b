package releases;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.Random;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import kit.Journal;
import kit.Ui;

/**
 * Two releases whose captions mislead, and whose code does not. In the second, the buttons of the
 * first row are other features, those of the second are renamed, and the cards are other records.
 */
public final class Handlers {
  private Handlers() {}

  private static void show(long seed, JPanel replaced, JPanel renamed) {
    JPanel cards = Ui.row();
    Random random = new Random(seed);
    while (cards.getComponentCount() < 14) {
      char[] name = new char[7];
      for (int letter = 0; letter < name.length; letter++) {
        name[letter] = (char) ('a' + random.nextInt(26));
      }
      JLabel card = new JLabel(new String(name));
      Ui.onClick(card, 1, e -> Journal.note(card.getText()));
      cards.add(card);
    }
    Ui.show(Ui.frame("Handlers", replaced, renamed, cards));
  }

  /** The first release. */
  public static final class Before implements ActionListener {
    private final JButton tidy = Ui.button("Tidy", this);

    public static void main(String[] args) {
      EventQueue.invokeLater(() -> new Before().start());
    }

    private void start() {
      show(
          1,
          Ui.row(
              Ui.button("Import CSV", e -> Journal.note("read")),
              Ui.button("Delete", e -> Journal.note("one")),
              Ui.button("Upload", e -> Journal.note("up")),
              Ui.button("Print", this)),
          Ui.row(Ui.button("Wipe", e -> wipe()), Ui.button("Sort", this), tidy));
    }

    private void wipe() {
      Journal.note("wiped");
    }

    @Override
    public void actionPerformed(ActionEvent e) {
      if (e.getSource() == tidy) {
        Journal.note("tidied");
      } else if (e.getActionCommand().equals("Sort")) {
        Journal.note("sorted");
      } else {
        Journal.note("printed");
      }
    }
  }

  /** The second release, with names such as an obfuscator gives. */
  public static final class After implements ActionListener {
    private final JButton q = Ui.button("Clean up", this);

    public static void main(String[] args) {
      EventQueue.invokeLater(() -> new After().start());
    }

    private void start() {
      show(
          2,
          Ui.row(
              Ui.button("Export CSV", e -> Journal.note("written")),
              Ui.button("Delete all", e -> Journal.note("all")),
              Ui.button("Unload", e -> Journal.note("unloaded")),
              Ui.button("Print preview", this)),
          Ui.row(q, Ui.button("Order", this), Ui.button("Reset", this::b)));
    }

    private void b(ActionEvent e) {
      Journal.note("wiped");
    }

    @Override
    public void actionPerformed(ActionEvent e) {
      if (q == e.getSource()) {
        Journal.note("tidied");
        return;
      }
      switch (e.getActionCommand()) {
        case "Print preview":
          Journal.note("previewed");
          break;
        case "Order":
          Journal.note("sorted");
          break;
        default:
          throw new IllegalArgumentException();
      }
    }
  }
}
