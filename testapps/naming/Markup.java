package naming;

import java.awt.EventQueue;
import kit.Ui;

/** Captions that mean something in HTML, XML, DOT, Markdown and a terminal. */
public final class Markup {
  private static final String TEXT = "<script>window.pwned=1</script> ]]> \"q\" [x](y) \u001b[31m";

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Markup",
                    Ui.button("Fail", e -> Integer.parseInt(TEXT)),
                    Ui.button(
                        TEXT, e -> Ui.show(Ui.dialog(Ui.windowOf(e), TEXT, Ui.closer("OK")))))));
  }
}
