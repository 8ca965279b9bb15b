package faults;

import java.awt.EventQueue;
import java.time.LocalTime;
import java.util.UUID;
import javax.swing.JTextField;
import kit.Ui;

/**
 * With {@code -Dfaulty=true}, a wrong value that stays, one that a later event puts right, and one
 * in a dialog. Beside them are a clock and an id, which differ in every run, and a greeting that
 * fades.
 */
public final class WrongValues {
  private static final boolean FAULTY = Boolean.getBoolean("faulty");

  public static void main(String[] args) {
    EventQueue.invokeLater(WrongValues::show);
  }

  private static JTextField shown(Object text) {
    JTextField field = new JTextField(text.toString(), 20);
    field.setEditable(false);
    return field;
  }

  private static void show() {
    JTextField total = shown("0");
    JTextField status = shown("ready");
    JTextField greeting = shown("Welcome");
    Ui.after(5000, () -> greeting.setText(""));
    Ui.show(
        Ui.frame(
            "Wrong values",
            Ui.labelled("Greeting", greeting),
            Ui.labelled("Total", total),
            Ui.labelled("Status", status),
            Ui.labelled("Time", shown(LocalTime.now())),
            Ui.labelled("Ticket", shown(UUID.randomUUID())),
            Ui.button("Add", e -> total.setText(FAULTY ? "3" : "2")),
            Ui.button("Begin", e -> status.setText(FAULTY ? "failed" : "busy")),
            Ui.button("End", e -> status.setText("ready")),
            Ui.button(
                "Details",
                e ->
                    Ui.show(
                        Ui.dialog(
                            Ui.windowOf(e),
                            "Details",
                            Ui.labelled("Tax", shown(FAULTY ? "91" : "19")),
                            Ui.closer("OK"))))));
  }
}
