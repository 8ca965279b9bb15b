package luthier.agent.footprint;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One thread's pass through a whole table. Many apps only copy their texts into another table that
 * way, and an entry that is copied as it is has not been used yet.
 */
final class Sweep {
  final long stamp;

  /** The keys that it has not copied. */
  final Set<String> left = ConcurrentHashMap.newKeySet();

  private final int keys;
  private final Map<String, String> texts;

  /** The key that it has looked up, and is yet to copy. */
  private volatile String current;

  Sweep(Object table, long stamp) {
    this.stamp = stamp;
    for (Object key : Table.keysOf(table)) {
      if (!(key instanceof String)) {
        break;
      }
      left.add((String) key);
    }
    keys = left.size();
    texts = keys == 0 ? null : Table.textsOf(table);
  }

  boolean hasCopiedNothing() {
    return left.size() == keys;
  }

  /** Its thread goes on with another launch, none of whose lookups is a part of it. */
  void abandon() {
    left.clear();
    current = null;
  }

  /** Whether a lookup may be a part of copying. */
  boolean looksUp(String key) {
    boolean isInTurn = current == null ? left.contains(key) : current.equals(key);
    current = key;
    return isInTurn;
  }

  /** Whether a write is. The text must be the very object that the table has. */
  boolean copies(Object target, Object key, Object value) {
    boolean isInTurn = current == null || current.equals(key);
    current = null;
    return isInTurn
        && value != null
        && texts.get(key) == value
        && Table.isPlain(target)
        && left.remove(key);
  }
}
