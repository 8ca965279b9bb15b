package luthier.agent.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object under construction. Empty members are left out; the host has their defaults. */
public final class Json {
  private final Map<String, Object> members = new LinkedHashMap<>();

  public Json put(WireName key, Object value) {
    return put(key.wireName(), value);
  }

  public Json put(String key, Object value) {
    if (value == null || Boolean.FALSE.equals(value) || "".equals(value)) {
      members.remove(key);
    } else {
      members.put(key, value);
    }
    return this;
  }

  public void putEvenIfEmpty(WireName key, String value) {
    members.put(key.wireName(), value);
  }

  @Override
  public String toString() {
    return of(this);
  }

  /**
   * Writes strings, numbers, Booleans, maps, iterables, the protocol's words and objects of this
   * class.
   */
  static String of(Object value) {
    StringBuilder out = new StringBuilder();
    write(out, value);
    return out.toString();
  }

  private static void write(StringBuilder out, Object value) {
    // Asking for a class is quick, and asking in vain for an interface is not.
    if (value instanceof String) {
      quote(out, (String) value);
    } else if (value instanceof Number || value instanceof Boolean) {
      out.append(value);
    } else if (value instanceof Json) {
      write(out, ((Json) value).members);
    } else if (value instanceof Map) {
      String separator = "";
      out.append('{');
      for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
        write(out.append(separator), member.getKey());
        write(out.append(':'), member.getValue());
        separator = ",";
      }
      out.append('}');
    } else if (value instanceof Iterable) {
      String separator = "";
      out.append('[');
      for (Object item : (Iterable<?>) value) {
        write(out.append(separator), item);
        separator = ",";
      }
      out.append(']');
    } else if (value instanceof WireName) {
      quote(out, ((WireName) value).wireName());
    } else {
      out.append(value);
    }
  }

  private static void quote(StringBuilder out, String text) {
    out.append('"').append(escaped(text)).append('"');
  }

  /** Most texts need no escape, and a snapshot has thousands, so those are not copied. */
  private static String escaped(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') {
        return withEscapes(text);
      }
    }
    return text;
  }

  private static String withEscapes(String text) {
    StringBuilder out = new StringBuilder();
    for (char c : text.toCharArray()) {
      if (c < ' ') {
        out.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
      } else if (c == '"' || c == '\\') {
        out.append('\\').append(c);
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }
}
