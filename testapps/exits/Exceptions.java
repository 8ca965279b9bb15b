package exits;

import java.awt.EventQueue;
import kit.Journal;
import kit.Ui;

/** Throws on the event thread, under a modal dialog, in the background, and past own handlers. */
public final class Exceptions {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Exceptions",
                    Ui.button("Throw", e -> fail("on the event thread")),
                    Ui.button(
                        "Throw in background",
                        e -> new Thread(() -> fail("in the background")).start()),
                    Ui.button(
                        "Open",
                        e ->
                            Ui.show(
                                Ui.dialog(
                                    Ui.windowOf(e),
                                    "Modal",
                                    Ui.button("Throw", f -> fail("under a dialog"))))),
                    Ui.button(
                        "Handle for all threads",
                        e -> Thread.setDefaultUncaughtExceptionHandler(Exceptions::swallow)),
                    Ui.button(
                        "Handle for this thread",
                        e ->
                            Thread.currentThread()
                                .setUncaughtExceptionHandler(Exceptions::swallow)))));
  }

  private static void fail(String where) {
    throw new IllegalStateException(where);
  }

  private static void swallow(Thread thread, Throwable thrown) {
    Journal.note("swallowed " + thrown.getMessage());
  }
}
