package luthier.agent.footprint;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Queue;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import luthier.agent.protocol.Json;

/**
 * Notes which keys the app looks up in maps and resource bundles. Whatever the format of a file of
 * texts, its entries end up in such a table, so this tells which of them a launch has used.
 */
public final class Tables {
  private static final int MOST_KEYS = 100_000;
  private static final long MOST_KEYS_SWEPT = 5_000_000;

  private static final Set<String> LOOKED_UP = ConcurrentHashMap.newKeySet();

  /** The keys of the tables that were read as a whole. */
  private static final Set<String> SWEPT = ConcurrentHashMap.newKeySet();

  /** The table of each key's first lookup. */
  private static final Queue<WeakReference<Object>> TABLES = new ConcurrentLinkedQueue<>();

  /** The identity and size of some tables at their last sweep, so that a loop repeats no work. */
  private static final long[] RECENT_SWEEPS = new long[1024];

  private static final AtomicLong KEYS_SWEPT = new AtomicLong();

  /** Set while this class reads a table, which may run the app's code and so its hooks. */
  private static final ThreadLocal<Boolean> IS_READING = new ThreadLocal<>();

  private static volatile boolean isIncomplete;

  private Tables() {}

  /** Some lookups go unseen, so no entry of a table can be said to be unused. */
  static void giveUp() {
    isIncomplete = true;
  }

  public static void looksUp(Object table, Object key) {
    if (!(key instanceof String) || isIncomplete || LOOKED_UP.contains(key)) {
      return;
    }
    if (IS_READING.get() == null && (table instanceof Map || table instanceof ResourceBundle)) {
      LOOKED_UP.add((String) key);
      TABLES.add(new WeakReference<>(table));
      if (LOOKED_UP.size() > MOST_KEYS) {
        giveUp();
      }
    }
  }

  public static void merges(Object target, Object source) {
    if (!isPlain(target)) {
      sweeps(source);
    }
  }

  public static void sweeps(Object table) {
    if (isIncomplete || !isPlain(table) || IS_READING.get() != null) {
      return;
    }
    IS_READING.set(true);
    try {
      if (!wasJustSwept(table)) {
        noteAllKeysOf(table);
      }
    } catch (RuntimeException changedByAnotherThread) {
      giveUp();
    } finally {
      IS_READING.remove();
    }
  }

  private static boolean wasJustSwept(Object table) {
    int identity = System.identityHashCode(table);
    long state = (long) identity << 32 | (table instanceof Map ? ((Map<?, ?>) table).size() : 0);
    int slot = identity & (RECENT_SWEEPS.length - 1);
    boolean isKnown = RECENT_SWEEPS[slot] == state;
    RECENT_SWEEPS[slot] = state;
    return isKnown;
  }

  private static void noteAllKeysOf(Object table) {
    long count = 0;
    for (Object key : keysOf(table)) {
      if (!(key instanceof String)) {
        break;
      }
      SWEPT.add((String) key);
      count++;
    }
    if (KEYS_SWEPT.addAndGet(count) > MOST_KEYS_SWEPT || SWEPT.size() > MOST_KEYS) {
      giveUp();
    }
  }

  /** Whether reading it has no effect, and only the app's own code does so. */
  private static boolean isPlain(Object table) {
    if (!(table instanceof Map)) {
      return table instanceof ResourceBundle;
    }
    String type = table.getClass().getName();
    if (type.startsWith("java.util.")) {
      return !(table instanceof Properties) || table != System.getProperties();
    }
    return !type.startsWith("javax.") && (table instanceof HashMap || table instanceof Hashtable);
  }

  private static Iterable<?> keysOf(Object table) {
    if (table instanceof ResourceBundle) {
      return ((ResourceBundle) table).keySet();
    }
    return table instanceof Properties
        ? ((Properties) table).stringPropertyNames()
        : ((Map<?, ?>) table).keySet();
  }

  public static void addTo(Json footprint) {
    if (!isIncomplete) {
      footprint.put("keys", new Json().put("looked_up", LOOKED_UP).put("swept", SWEPT));
    }
  }

  /** Each key and text of the tables in which something was looked up. */
  static List<List<String>> entries() {
    List<List<String>> entries = new ArrayList<>();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    IS_READING.set(true);
    for (WeakReference<Object> reference : TABLES) {
      Object table = reference.get();
      try {
        if (seen.add(table) && isPlain(table)) {
          addEntries(table, entries);
        }
      } catch (RuntimeException changedByAnotherThread) {
        // A file whose entries are not known counts as a whole.
      }
    }
    IS_READING.remove();
    return entries;
  }

  private static void addEntries(Object table, List<List<String>> entries) {
    if (table instanceof ResourceBundle) {
      for (String key : ((ResourceBundle) table).keySet()) {
        addIfTexts(key, ((ResourceBundle) table).getObject(key), entries);
      }
    } else if (table instanceof Properties) {
      for (String key : ((Properties) table).stringPropertyNames()) {
        addIfTexts(key, ((Properties) table).getProperty(key), entries);
      }
    } else {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) table).entrySet()) {
        addIfTexts(entry.getKey(), entry.getValue(), entries);
      }
    }
  }

  private static void addIfTexts(Object key, Object value, List<List<String>> entries) {
    if (key instanceof String && value instanceof String) {
      entries.add(Arrays.asList((String) key, (String) value));
    }
  }
}
