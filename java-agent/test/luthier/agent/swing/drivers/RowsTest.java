package luthier.agent.swing.drivers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import luthier.agent.protocol.Refusal;
import org.junit.jupiter.api.Test;

class RowsTest {
  private static Rows rows(int selected, String... texts) {
    return new Rows(texts.length, selected, row -> texts[row]);
  }

  private static String refusal(Rows rows, String value) {
    return assertThrows(Refusal.class, () -> rows.find(value)).getMessage();
  }

  @Test
  void aRowIsFoundByItsTextOrItsNumber() {
    Rows rows = rows(-1, "Apple", "Red pear");
    assertEquals(1, rows.find(" Red  pear"));
    assertEquals(0, rows.find("#1"));
  }

  @Test
  void aTextThatLooksLikeANumberWins() {
    assertEquals(0, rows(-1, "#2", "other").find("#2"));
  }

  @Test
  void withoutAValueItIsTheFirstRowThatIsNotSelected() {
    assertEquals(1, rows(0, "a", "b").find(null));
    assertEquals(0, rows(1, "a", "b").find(null));
    assertEquals(0, rows(0, "a").find(null));
  }

  @Test
  void aRefusalSaysWhatThereIs() {
    assertEquals("it has no rows", refusal(rows(-1), null));
    assertEquals("it has no \"#0\", only \"a\", \"#2\"", refusal(rows(-1, "a", ""), "#0"));
    assertEquals(
        "it has no \"#7\", only \"a\", \"b\", \"c\", \"d\", \"e\" and 1 more",
        refusal(rows(-1, "a", "b", "c", "d", "e", "f"), "#7"));
    assertEquals("ambiguous: \"a\" fits #1 \"a\", #3 \"a\"", refusal(rows(-1, "a", "b", "a"), "a"));
  }

  @Test
  void longTextsAreToldApartPastTheirNames() {
    String start = "x".repeat(500);
    assertEquals(1, rows(-1, start + "a", start + "b").find(start + "b"));
  }

  @Test
  void aTwinBeyondTheOfferedRowsStillCostsARowItsName() {
    List<String> offered = new Rows(100, -1, row -> "row " + row % 99).first();
    assertEquals(Rows.OFFERED, offered.size());
    assertEquals(List.of("#1", "row 1"), offered.subList(0, 2));
  }

  @Test
  void anUnreadableRowHidesNoOtherButMayBeTheOneThatIsMissing() {
    Rows rows = new Rows(2, -1, row -> List.of("a").get(row));
    assertEquals(List.of("a", "#2"), rows.first());
    assertEquals(0, rows.find("a"));
    assertThrows(IndexOutOfBoundsException.class, () -> rows.find("b"));
  }

  @Test
  void aSelectionIsReadBackUnlessTheRowsHaveChanged() {
    Rows before = rows(0, "a", "b");
    assertNull(before.selection(1, () -> rows(1, "a", "b"), row -> row == 1).instead());
    assertEquals("a", before.selection(1, () -> before, row -> row == 0).instead());
    assertNull(before.selection(1, () -> rows(0, "a", "c"), row -> row == 0).instead());
  }
}
