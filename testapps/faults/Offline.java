package faults;

import java.awt.EventQueue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import kit.Ui;

/** Crashes for want of a network. The name is reserved, and resolves nowhere. */
public final class Offline {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> Ui.show(Ui.frame("Offline", Ui.button("Look for updates", e -> lookUp()))));
  }

  private static void lookUp() {
    try {
      InetAddress.getByName("updates.invalid");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
