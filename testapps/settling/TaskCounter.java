package settling;

import java.awt.EventQueue;
import javax.swing.JLabel;
import kit.Journal;
import kit.Ui;

/** Its status bar has two labels to click, both empty at first. One counts the tasks at work. */
public final class TaskCounter {
  public static void main(String[] args) {
    EventQueue.invokeLater(TaskCounter::show);
  }

  private static void show() {
    JLabel tasks = link("Tasks");
    JLabel problems = link("Problems");
    Ui.show(
        Ui.frame(
            "Task counter",
            Ui.row(
                Ui.button("Start in the background", e -> tasks.setText("1 running")),
                Ui.button("Check for problems", e -> problems.setText("Show problems"))),
            Ui.row(tasks, problems)));
  }

  private static JLabel link(String name) {
    JLabel label = new JLabel();
    label.setName(name);
    Ui.onClick(label, 1, e -> Journal.note(name));
    return label;
  }
}
