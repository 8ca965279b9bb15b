package luthier.agent.footprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.protocol.Json;

/**
 * Writes this JVM's footprint to a file when the host asks, or when the JVM exits. The file is made
 * empty at the start, so a JVM that ends in another way is known to have left none.
 */
public final class Footprint implements Runnable {
  /** The JDK runs its own hooks in the order of their slots. The app's all run in slot 1. */
  private static final int LAST_SHUTDOWN_SLOT = 9;

  private static Footprint current;

  private final LoadedClasses classes = new LoadedClasses();
  private final File file;
  private final String directory = System.getProperty("user.dir");

  private Footprint(File file) {
    this.file = file;
  }

  /** Comes before the app's main method. */
  public static void begin(File folder, Instrumentation instrumentation) throws IOException {
    File file;
    int number = 0;
    do {
      file = new File(folder, number++ + ".footprint");
    } while (!file.createNewFile());
    current = new Footprint(file);
    try {
      Uses.prepare();
      JdkHooks.add();
      instrumentation.addTransformer(current.classes);
      JdkAccess.openPackages(Object.class, "java.lang");
      Class<?> shutdown = Class.forName("java.lang.Shutdown");
      JdkAccess.accessible(
              shutdown.getDeclaredMethod("add", int.class, boolean.class, Runnable.class))
          .invoke(null, LAST_SHUTDOWN_SLOT, false, current);
    } catch (ReflectiveOperationException
        | UnmodifiableClassException
        | RuntimeException
        | LinkageError e) {
      Uses.giveUp("Luthier cannot trace this Java: " + e);
    }
  }

  /** A warm JVM is about to start the app again. */
  public static void beginALaunch() {
    // Classes that stay may hold anything that they have read, so then nothing is forgotten.
    if (current != null && !current.classes.anyOutlastTheLaunch()) {
      current.classes.beginALaunch();
      Uses.beginALaunch();
      Tables.beginALaunch();
    }
  }

  /** Does nothing in a JVM that keeps no footprint. */
  public static void write(boolean withAnInventory) {
    if (current != null) {
      current.save(withAnInventory);
    }
  }

  @Override
  public void run() {
    save(false);
  }

  private synchronized void save(boolean withAnInventory) {
    try (OutputStream out = new FileOutputStream(file)) {
      Json footprint = new Json().put("directory", directory);
      Uses.addTo(footprint, classes.addTo(footprint));
      Tables.addTo(footprint);
      footprint.put("inventory", withAnInventory ? Inventory.take() : null);
      out.write(footprint.toString().getBytes(UTF_8));
    } catch (IOException | RuntimeException e) {
      // The host finds the file incomplete, and so knows of no footprint.
    }
  }
}
