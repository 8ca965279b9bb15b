package faults;

import java.awt.EventQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import kit.Ui;

/** One fault of each kind that needs no baseline to be found. */
public final class Seeded {
  private String document = "";
  private String selection;

  public static void main(String[] args) {
    EventQueue.invokeLater(() -> new Seeded().show());
  }

  private void show() {
    Ui.show(
        Ui.frame(
            "Seeded",
            Ui.button("Harmless"),
            Ui.button("Freeze", e -> freeze()),
            Ui.button("Deadlock", e -> deadlock()),
            Ui.button("Export", e -> new Thread(Seeded::export).start())),
        Ui.menu("File", Ui.item("Close", e -> document = null)),
        Ui.menu("Edit", Ui.item("Select all", e -> selectAll())));
  }

  private void selectAll() {
    selection = document.trim() + selection;
  }

  private static void export() {
    throw new IllegalStateException("the export has no format");
  }

  private static void freeze() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void deadlock() {
    Object first = new Object();
    Object second = new Object();
    Phaser bothHoldOne = new Phaser(2);
    new Thread(() -> lockBoth(second, first, bothHoldOne)).start();
    lockBoth(first, second, bothHoldOne);
  }

  private static void lockBoth(Object outer, Object inner, Phaser bothHoldOne) {
    synchronized (outer) {
      bothHoldOne.arriveAndAwaitAdvance();
      synchronized (inner) {
        bothHoldOne.arrive();
      }
    }
  }
}
