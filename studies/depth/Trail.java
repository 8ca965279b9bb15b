package depth;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.jacoco.agent.rt.RT;

/**
 * A Java agent that keeps a file of JaCoCo's data up to date, since a tool may kill the app at any
 * moment. Its argument is the folder for that file.
 */
public final class Trail {
  private static final int PAUSE_MILLIS = 200;

  private Trail() {}

  public static void premain(String folder) {
    Path file = Path.of(folder, UUID.randomUUID() + ".exec");
    Thread writer = new Thread(() -> keepWriting(file));
    writer.setDaemon(true);
    writer.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> write(file)));
  }

  private static void keepWriting(Path file) {
    try {
      while (true) {
        Thread.sleep(PAUSE_MILLIS);
        write(file);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static synchronized void write(Path file) {
    try {
      Path draft = Files.write(Path.of(file + ".draft"), RT.getAgent().getExecutionData(false));
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IllegalStateException noClassOfTheAppHasRunYet) {
      return;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
