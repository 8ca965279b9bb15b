package luthier.agent.text;

import java.util.ArrayList;
import java.util.List;

/** Values of several parts, such as {@code Fruit > Apple} or {@code Milk | Price}. */
public final class SeparatedValues {

  private SeparatedValues() {}

  /** Splits a value at a separator that no backslash precedes, and drops the backslashes. */
  public static List<String> split(String value, char separator) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == separator) {
        parts.add(part.toString().trim());
        part.setLength(0);
      } else if (c == '\\' && i + 1 < value.length()) {
        i++;
        part.append(value.charAt(i));
      } else {
        part.append(c);
      }
    }
    parts.add(part.toString().trim());
    return parts;
  }

  public static String escape(String name, char separator) {
    return name.replace("\\", "\\\\").replace(String.valueOf(separator), "\\" + separator);
  }
}
