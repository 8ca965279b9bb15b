package luthier.agent.footprint;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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
  private static final long MOST_KEYS_SWEPT = 2_000_000;

  private static final Set<String> LOOKED_UP = ConcurrentHashMap.newKeySet();

  /** The keys of the tables that were read as a whole. */
  private static final Set<String> SWEPT = ConcurrentHashMap.newKeySet();

  /** The table of each key's first lookup. */
  private static final Queue<WeakReference<Object>> TABLES = new ConcurrentLinkedQueue<>();

  /** The stamps of some tables whose keys are in {@link #SWEPT}, so that a loop repeats no work. */
  private static final long[] KNOWN_AS_SWEPT = new long[1024];

  private static final Set<Sweep> UNFINISHED = ConcurrentHashMap.newKeySet();
  private static final AtomicLong KEYS_SWEPT = new AtomicLong();
  private static final ThreadLocal<Activity> ACTIVITY = new ThreadLocal<>();

  private static volatile boolean isIncomplete;

  /** What one thread is doing. */
  private static final class Activity {
    /** This class is reading a table, which may run the app's code and so its hooks. */
    boolean isReading;

    Sweep sweep;
  }

  private Tables() {}

  /** Some lookups go unseen, so no entry of a table can be said to be unused. */
  static void giveUp() {
    isIncomplete = true;
  }

  static void beginALaunch() {
    UNFINISHED.forEach(Sweep::abandon);
    UNFINISHED.clear();
    LOOKED_UP.clear();
    SWEPT.clear();
    TABLES.clear();
    Arrays.fill(KNOWN_AS_SWEPT, 0);
    KEYS_SWEPT.set(0);
  }

  /** Null if a hook is to do nothing. */
  private static Activity activity() {
    Activity activity = ACTIVITY.get();
    if (activity == null) {
      activity = new Activity();
      ACTIVITY.set(activity);
    }
    return activity.isReading || isIncomplete ? null : activity;
  }

  public static void looksUp(Object table, Object key) {
    boolean isATable = table instanceof Map || table instanceof ResourceBundle;
    Activity activity = isATable && key instanceof String ? activity() : null;
    if (activity == null || (activity.sweep != null && activity.sweep.looksUp((String) key))) {
      return;
    }
    endTheSweep(activity);
    if (!LOOKED_UP.contains(key) && LOOKED_UP.add((String) key)) {
      TABLES.add(new WeakReference<>(table));
      if (LOOKED_UP.size() > MOST_KEYS) {
        giveUp();
      }
    }
  }

  public static void stores(Object table, Object key, Object value) {
    Activity activity = key instanceof String ? activity() : null;
    if (activity != null && activity.sweep != null && !activity.sweep.copies(table, key, value)) {
      endTheSweep(activity);
    }
  }

  public static void merges(Object target, Object source) {
    if (!Table.isPlain(target)) {
      sweeps(source);
    }
  }

  public static void sweeps(Object table) {
    Activity activity = Table.isPlain(table) ? activity() : null;
    if (activity == null) {
      return;
    }
    endTheSweep(activity);
    activity.isReading = true;
    try {
      long stamp = Table.stampOf(table);
      Sweep sweep = KNOWN_AS_SWEPT[slotOf(stamp)] == stamp ? null : new Sweep(table, stamp);
      if (sweep != null && !sweep.left.isEmpty()) {
        activity.sweep = sweep;
        UNFINISHED.add(sweep);
        if (KEYS_SWEPT.addAndGet(sweep.left.size()) > MOST_KEYS_SWEPT) {
          giveUp();
        }
      }
    } catch (RuntimeException changedByAnotherThread) {
      giveUp();
    } finally {
      activity.isReading = false;
    }
  }

  private static int slotOf(long stamp) {
    return (int) (stamp >>> 32) & (KNOWN_AS_SWEPT.length - 1);
  }

  private static void endTheSweep(Activity activity) {
    Sweep sweep = activity.sweep;
    if (sweep == null) {
      return;
    }
    activity.sweep = null;
    SWEPT.addAll(sweep.left);
    UNFINISHED.remove(sweep);
    if (sweep.hasCopiedNothing()) {
      KNOWN_AS_SWEPT[slotOf(sweep.stamp)] = sweep.stamp;
    }
    if (SWEPT.size() > MOST_KEYS) {
      giveUp();
    }
  }

  public static void addTo(Json footprint) {
    Set<String> swept = new HashSet<>();
    for (Sweep sweep : UNFINISHED) {
      swept.addAll(sweep.left);
    }
    swept.addAll(SWEPT);
    if (!isIncomplete) {
      footprint.put("keys", new Json().put("looked_up", LOOKED_UP).put("swept", swept));
    }
  }

  /** Each key and text of the tables in which something was looked up. */
  static List<List<String>> entries() {
    List<List<String>> entries = new ArrayList<>();
    Activity activity = activity();
    if (activity == null) {
      return entries;
    }
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    activity.isReading = true;
    for (WeakReference<Object> reference : TABLES) {
      Object table = reference.get();
      try {
        if (seen.add(table) && Table.isPlain(table)) {
          Table.textsOf(table).forEach((key, text) -> entries.add(Arrays.asList(key, text)));
        }
      } catch (RuntimeException changedByAnotherThread) {
        // A file whose entries are not known counts as a whole.
      }
    }
    activity.isReading = false;
    return entries;
  }
}
