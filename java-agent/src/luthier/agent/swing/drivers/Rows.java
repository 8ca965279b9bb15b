package luthier.agent.swing.drivers;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.text.Excerpt;
import luthier.agent.text.Texts;

/** The rows of a list, combo box or table. A value names one by its text, or as {@code #N}. */
public final class Rows {
  public static final String UNREADABLE = "(unreadable)";

  /** How many the ripper is told of. */
  static final int OFFERED = 64;

  private static final int QUOTED = 5;
  private static final int FIRST_ROWS = 30;

  /** A model that makes its rows up may claim billions. */
  private static final int MOST_ROWS = 1_000_000;

  private final int count;
  private final int selected;
  private final IntFunction<String> text;
  private RuntimeException failure;

  Rows(int count, int selected, IntFunction<String> text) {
    this.count = count;
    this.selected = selected;
    this.text = text;
  }

  boolean isEmpty() {
    return count == 0;
  }

  /** The values that name the first rows. */
  List<String> first() {
    List<String> texts = new ArrayList<>();
    Map<String, Integer> uses = new HashMap<>();
    for (int row = 0; row < Math.min(count, MOST_ROWS); row++) {
      String shown = brief(row);
      if (row < OFFERED) {
        texts.add(shown);
        uses.putIfAbsent(shown, 0);
      }
      uses.computeIfPresent(shown, (same, before) -> before + 1);
    }
    List<String> values = new ArrayList<>();
    for (String shown : texts) {
      boolean isItsOwn = isAName(shown) && uses.get(shown) == 1;
      values.add(isItsOwn ? shown : number(values.size()));
    }
    return values;
  }

  /** The value that names a row: its text, unless that fits another too. */
  public String name(int row) {
    String shown = brief(row);
    return isAName(shown) && fitting(shown).size() == 1 ? shown : number(row);
  }

  static boolean isAName(String shown) {
    return !shown.isEmpty() && !shown.equals(UNREADABLE);
  }

  static String number(int row) {
    return "#" + (row + 1);
  }

  /**
   * Reads back a click on a row, which {@code now} and {@code isSelected} are asked about later. If
   * the click has brought up other rows, the app has taken it.
   */
  ReadBack selection(int row, Supplier<Rows> now, IntPredicate isSelected) {
    String clicked = brief(row);
    return () -> {
      Rows rows = now.get();
      boolean isStillThere = rows.count == count && rows.brief(row).equals(clicked);
      return isStillThere && !isSelected.test(row) ? rows.brief(rows.selected) : null;
    };
  }

  Setting setting() {
    return new Setting(Action.SELECT, selected < 0 ? "" : name(selected));
  }

  /** A row's text, short enough for a name. It is empty if there is no such row. */
  String brief(int row) {
    return row < 0 || row >= count ? "" : Texts.brief(readable(row));
  }

  void addContents(Node node, boolean allRows) {
    Excerpt cells = new Excerpt();
    for (int row = 0; row < Math.min(count, allRows ? MOST_ROWS : FIRST_ROWS); row++) {
      cells.add(readable(row));
    }
    if (allRows && count > MOST_ROWS) {
      cells.add("… (" + (count - MOST_ROWS) + " more rows were not read)");
    }
    node.put(NodeField.ROWS, count).put(NodeField.CELLS, cells.toString());
    node.put(NodeField.TEXT, selected < 0 ? "" : Excerpt.of(readable(selected)));
  }

  /** One row that cannot be rendered must not hide the others. */
  String readable(int row) {
    EventThread.showLife();
    try {
      return text.apply(row);
    } catch (RuntimeException rendererIsNotReady) {
      failure = rendererIsNotReady;
      return UNREADABLE;
    }
  }

  /** The rows that show a text. */
  List<Integer> fitting(String value) {
    List<Integer> rows = fittingExactly(value);
    // A path may have been written on another system.
    String here = value.replace(File.separatorChar == '/' ? '\\' : '/', File.separatorChar);
    return rows.isEmpty() && !here.equals(value) ? fittingExactly(here) : rows;
  }

  private List<Integer> fittingExactly(String value) {
    String wanted = Texts.plain(value);
    List<Integer> rows = new ArrayList<>();
    for (int row = 0; row < count && (rows.isEmpty() || row < MOST_ROWS); row++) {
      if (brief(row).equals(wanted)) {
        rows.add(row);
      }
    }
    // Long texts may differ only past the start that names them.
    List<Integer> exact = new ArrayList<>(rows);
    String whole = Texts.whole(value);
    exact.removeIf(row -> !readable(row).equals(whole));
    return exact.isEmpty() ? rows : exact;
  }

  /** The row that a value such as {@code #2} names, or -1. */
  int numbered(String value) {
    String wanted = Texts.plain(value);
    int number = wanted.matches("#\\d{1,9}") ? Integer.parseInt(wanted.substring(1)) : 0;
    return number <= count ? number - 1 : -1;
  }

  /** The row that a value names, or a refusal. Without a value, the first that is not selected. */
  int find(String value) {
    if (count == 0) {
      throw new Refusal("it has no rows");
    } else if (value == null) {
      return selected == 0 && count > 1 ? 1 : 0;
    }
    return choose(value, fitting(value), this::brief);
  }

  /** The same among the rows that a value fits. A refusal quotes them as {@code shown}. */
  int choose(String value, List<Integer> fitting, IntFunction<String> shown) {
    if (fitting.size() == 1) {
      return fitting.get(0);
    } else if (numbered(value) >= 0) {
      return numbered(value);
    } else if (!fitting.isEmpty()) {
      String some =
          fitting.stream()
              .limit(QUOTED)
              .map(row -> number(row) + " \"" + shown.apply(row) + "\"")
              .collect(Collectors.joining(", "));
      throw new Refusal("ambiguous: \"" + value + "\" fits " + some + more(fitting.size()));
    } else if (failure != null) {
      // The row may well be the one that could not be read.
      throw failure;
    }
    String some =
        IntStream.range(0, Math.min(count, QUOTED))
            .mapToObj(row -> brief(row).isEmpty() ? number(row) : brief(row))
            .collect(Collectors.joining("\", \""));
    throw new Refusal("it has no \"" + value + "\", only \"" + some + "\"" + more(count));
  }

  private static String more(int all) {
    return all > QUOTED ? " and " + (all - QUOTED) + " more" : "";
  }
}
