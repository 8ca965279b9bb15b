package seeded;

import java.io.FileWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a seeded app asks at each site. {@code FAULT} in the environment has the numbers of the
 * faulty sites, with commas between them, and {@code FAULT_LOG} a file for the numbers of the sites
 * that are reached.
 */
public final class Fault {
  private static final BitSet ACTIVE = sitesIn(System.getenv().getOrDefault("FAULT", ""));
  private static final String LOG = System.getenv("FAULT_LOG");
  private static final Set<Integer> REACHED = ConcurrentHashMap.newKeySet();

  private Fault() {}

  private static BitSet sitesIn(String list) {
    BitSet sites = new BitSet();
    for (String site : list.split(",")) {
      if (!site.isEmpty()) {
        sites.set(Integer.parseInt(site));
      }
    }
    return sites;
  }

  public static boolean isOn(int site) {
    if (LOG != null && REACHED.add(site)) {
      try (Writer log = new FileWriter(LOG, true)) {
        log.write(site + "\n");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return ACTIVE.get(site);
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
