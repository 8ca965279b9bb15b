package seeded;

import java.io.FileWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a seeded app asks at each site. {@code FAULT} in the environment is the number of the one
 * site that is faulty, and {@code FAULT_LOG} a file for the numbers of the sites that are reached.
 */
public final class Fault {
  private static final int ACTIVE = Integer.parseInt(System.getenv().getOrDefault("FAULT", "-1"));
  private static final String LOG = System.getenv("FAULT_LOG");
  private static final Set<Integer> REACHED = ConcurrentHashMap.newKeySet();

  private Fault() {}

  public static boolean isOn(int site) {
    if (LOG != null && REACHED.add(site)) {
      try (Writer log = new FileWriter(LOG, true)) {
        log.write(site + "\n");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return site == ACTIVE;
  }

  public static Object lose(Object value, int site) {
    return isOn(site) ? null : value;
  }

  public static boolean invert(boolean value, int site) {
    return isOn(site) != value;
  }

  public static int raise(int value, int site) {
    return isOn(site) ? value + 1 : value;
  }
}
