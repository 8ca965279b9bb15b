package deep;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/**
 * Readers and books, each made through a form that checks its values. It crashes when a reader who
 * has borrowed a book is deleted.
 */
public final class Lending {
  private static final Pattern SHELF_MARK = Pattern.compile("[A-Z]{2}/\\d{3}");

  private final DefaultListModel<String> readers = new DefaultListModel<>();
  private final DefaultListModel<String> books = new DefaultListModel<>();
  private final JList<String> readerList = new JList<>(readers);
  private final JList<String> bookList = new JList<>(books);
  private final Map<String, String> loans = new HashMap<>();
  private final JButton lend = Ui.disabled(Ui.button("Lend", e -> lend()));
  private final JButton delete = Ui.disabled(Ui.button("Delete reader", e -> delete()));
  private final JButton giveBack = Ui.disabled(Ui.button("Return all", e -> giveBack()));

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new Lending().show());
  }

  private void show() {
    readerList.addListSelectionListener(e -> update());
    bookList.addListSelectionListener(e -> update());
    JFrame frame =
        Ui.frame(
            "Lending",
            Ui.row(
                Ui.button("New reader...", this::addReader),
                Ui.button("New book...", this::addBook)),
            Ui.scrolled("Readers", readerList),
            Ui.scrolled("Books", bookList),
            Ui.row(lend, giveBack, delete));
    Ui.show(frame);
  }

  private void update() {
    lend.setEnabled(!readerList.isSelectionEmpty() && !bookList.isSelectionEmpty());
    delete.setEnabled(!readerList.isSelectionEmpty());
    giveBack.setEnabled(!loans.isEmpty());
  }

  private void addReader(ActionEvent event) {
    JTextField name = new JTextField(12);
    JTextField age = new JTextField(12);
    Supplier<String> complaint =
        () -> {
          if (name.getText().length() < 3) {
            return "The name is too short.";
          } else if (readers.contains(name.getText())) {
            return "That name is already taken.";
          }
          return age.getText().matches("6[5-9]") ? null : "Age must be between 65 and 69.";
        };
    Runnable add = () -> readers.addElement(name.getText());
    ask(event, "Reader", complaint, add, Ui.labelled("Name", name), Ui.labelled("Age", age));
  }

  private void addBook(ActionEvent event) {
    JTextField mark = new JTextField(12);
    Supplier<String> complaint = () -> isAShelfMark(mark.getText()) ? null : "Invalid input.";
    ask(
        event,
        "Book",
        complaint,
        () -> books.addElement(mark.getText()),
        Ui.labelled("Mark", mark));
  }

  private static boolean isAShelfMark(String text) {
    return SHELF_MARK.matcher(text).matches();
  }

  private void ask(
      ActionEvent opening,
      String title,
      Supplier<String> complaint,
      Runnable add,
      Component... fields) {
    JButton ok =
        Ui.button(
            "OK",
            e -> {
              if (complaint.get() != null) {
                JOptionPane.showMessageDialog(Ui.windowOf(e), complaint.get());
                return;
              }
              add.run();
              Journal.note("added a " + title);
              Ui.windowOf(e).dispose();
            });
    Ui.show(
        Ui.dialog(Ui.windowOf(opening), title, Ui.column(fields), Ui.row(ok, Ui.closer("Cancel"))));
  }

  private void lend() {
    loans.put(bookList.getSelectedValue(), readerList.getSelectedValue());
    update();
  }

  private void giveBack() {
    Journal.note("returned " + loans.size());
    loans.clear();
    update();
  }

  private void delete() {
    if (loans.containsValue(readerList.getSelectedValue())) {
      throw new IllegalStateException("a loan has lost its reader");
    }
    readers.remove(readerList.getSelectedIndex());
  }
}
