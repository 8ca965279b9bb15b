package kit;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** What an app really received, written where a test can read it: to {@code -Djournal=FILE}. */
public final class Journal {
  private Journal() {}

  /** Appends a line, if a journal was asked for. */
  public static synchronized void note(String line) {
    String file = System.getProperty("journal");
    if (file == null) {
      return;
    }
    try (OutputStream out = new FileOutputStream(file, true)) {
      out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
