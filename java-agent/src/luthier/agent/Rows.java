package luthier.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The rows of a list, combo box or table. A value names one by its text, or as {@code #N}. */
final class Rows {
  static final String SELECT = "select";
  static final String UNREADABLE = "(unreadable)";

  /** How many the ripper is told of. */
  static final int OFFERED = 64;

  private static final int QUOTED = 5;
  private static final int FIRST_ROWS = 30;

  /** A model that makes its rows up may claim billions. */
  private static final int MOST_ROWS = 1_000_000;

  private final int count;
  private final int selected;
  private final IntFunction<String> text;

  Rows(int count, int selected, IntFunction<String> text) {
    this.count = count;
    this.selected = selected;
    this.text = text;
  }

  boolean isEmpty() {
    return count == 0;
  }

  List<String> first() {
    List<String> values = new ArrayList<>();
    for (int row = 0; row < Math.min(count, OFFERED); row++) {
      String shown = brief(row);
      values.add(shown.isEmpty() || values.contains(shown) ? "#" + (row + 1) : shown);
    }
    return values;
  }

  /** The value that names a row: its text, unless that leads to another. */
  String name(int row) {
    String shown = brief(row);
    return !shown.isEmpty() && search(shown) == row ? shown : "#" + (row + 1);
  }

  Setting setting() {
    return new Setting(SELECT, selected < 0 ? "" : name(selected));
  }

  private String brief(int row) {
    return Texts.brief(text.apply(row));
  }

  void addContents(Node node, boolean allRows) {
    Excerpt cells = new Excerpt();
    for (int row = 0; row < Math.min(count, allRows ? MOST_ROWS : FIRST_ROWS); row++) {
      cells.add(readable(row));
      Edt.showLife();
    }
    if (allRows && count > MOST_ROWS) {
      cells.add("… (" + (count - MOST_ROWS) + " more rows were not read)");
    }
    node.put("rows", count).put("cells", cells.toString());
    node.put("text", selected < 0 ? "" : Excerpt.of(readable(selected)));
  }

  /** One row that cannot be rendered must not hide the others. */
  private String readable(int row) {
    try {
      return text.apply(row);
    } catch (RuntimeException rendererIsNotReady) {
      return UNREADABLE;
    }
  }

  /** The row that a value names, or -1. Without a value, the first that is not selected. */
  int search(String value) {
    if (value == null) {
      return count == 0 ? -1 : selected == 0 && count > 1 ? 1 : 0;
    }
    String wanted = Texts.plain(value);
    for (int row = 0; row < count; row++) {
      if (brief(row).equals(wanted)) {
        return row;
      }
    }
    int number = wanted.matches("#\\d{1,9}") ? Integer.parseInt(wanted.substring(1)) : 0;
    return number <= count ? number - 1 : -1;
  }

  int find(String value) {
    int row = search(value);
    if (row >= 0) {
      return row;
    } else if (count == 0) {
      throw new Refusal("it has no rows");
    }
    String some = String.join("\", \"", first().subList(0, Math.min(count, QUOTED)));
    String more = count > QUOTED ? " and " + (count - QUOTED) + " more" : "";
    throw new Refusal("it has no \"" + value + "\", only \"" + some + "\"" + more);
  }

  /** Splits a value at a separator that no backslash precedes, and drops the backslashes. */
  static List<String> split(String value, char separator) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == separator) {
        parts.add(part.toString().trim());
        part.setLength(0);
      } else {
        part.append(c == '\\' && i + 1 < value.length() ? value.charAt(++i) : c);
      }
    }
    parts.add(part.toString().trim());
    return parts;
  }

  static String escape(String name, char separator) {
    return name.replace("\\", "\\\\").replace(String.valueOf(separator), "\\" + separator);
  }
}
