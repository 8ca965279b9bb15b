package paper;

import java.awt.EventQueue;
import kit.Ui;

/** The original GUI in Memon's paper on test repair: four buttons. */
public final class Before {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Clipboard",
                    Ui.row(
                        Ui.button("Cut"),
                        Ui.button("Copy"),
                        Ui.button("Paste"),
                        Ui.button("Print")))));
  }
}
