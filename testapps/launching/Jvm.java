package launching;

import java.io.IOException;

/** Starts another JVM like this one. */
final class Jvm {
  private Jvm() {}

  static Process start(Class<?> main) throws IOException {
    return new ProcessBuilder(
            System.getProperty("java.home") + "/bin/java",
            "-Djournal=" + System.getProperty("journal", "/dev/null"),
            "-cp",
            System.getProperty("java.class.path"),
            main.getName())
        .inheritIO()
        .start();
  }
}
