package luthier.agent.footprint;

import java.util.HashMap;
import java.util.Hashtable;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;

/** Reads a map, properties with their defaults, and a resource bundle alike. */
final class Table {
  private Table() {}

  /** Whether reading it has no effect, and only the app's own code does so. */
  static boolean isPlain(Object table) {
    if (!(table instanceof Map)) {
      return table instanceof ResourceBundle;
    }
    String type = table.getClass().getName();
    if (type.startsWith("java.util.")) {
      return !(table instanceof Properties) || table != System.getProperties();
    }
    return !type.startsWith("javax.") && (table instanceof HashMap || table instanceof Hashtable);
  }

  static Iterable<?> keysOf(Object table) {
    if (table instanceof ResourceBundle) {
      return ((ResourceBundle) table).keySet();
    }
    return table instanceof Properties
        ? ((Properties) table).stringPropertyNames()
        : ((Map<?, ?>) table).keySet();
  }

  /** Its entries whose key and value are texts. */
  static Map<String, String> textsOf(Object table) {
    Map<String, String> texts = new HashMap<>();
    if (table instanceof Map && !(table instanceof Properties)) {
      // Asking for a key would reorder a map that is kept in the order of its use.
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) table).entrySet()) {
        if (entry.getKey() instanceof String && entry.getValue() instanceof String) {
          texts.put((String) entry.getKey(), (String) entry.getValue());
        }
      }
      return texts;
    }
    for (Object key : keysOf(table)) {
      Object value =
          table instanceof Properties
              ? ((Properties) table).getProperty((String) key)
              : ((ResourceBundle) table).getObject((String) key);
      if (value instanceof String) {
        texts.put((String) key, (String) value);
      }
    }
    return texts;
  }

  /** Tells a table, as it now is, from most others. */
  static long stampOf(Object table) {
    int size = table instanceof Map ? ((Map<?, ?>) table).size() : 0;
    return (long) System.identityHashCode(table) << 32 | size;
  }
}
