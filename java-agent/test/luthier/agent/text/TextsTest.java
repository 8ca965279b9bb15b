package luthier.agent.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TextsTest {
  @Test
  void spaceOfEveryKindBecomesOneBlank() {
    assertEquals("Save as", Texts.plain(" \tSave\u00a0\n as  "));
    assertEquals("", Texts.plain(null));
  }

  @Test
  void onlyTagsThatBreakALineSeparateWords() {
    assertEquals(
        "Save all now",
        Texts.plain("<html><head><title>x</title></head><u>S</u>ave<BR/>all<p align=left>now"));
  }

  @Test
  void entitiesAreDecodedOnce() {
    assertEquals(
        "<a> \"é\" $ &lt;", Texts.plain("<html>&lt;a&gt;&nbsp;&quot;&#233;&quot; &#36; &amp;lt;"));
  }

  @Test
  void markupCountsOnlyWhereSwingWouldRenderIt() {
    assertEquals("<b>x</b> &amp;", Texts.plain("<b>x</b> &amp;"));
  }

  @Test
  void aNameIsCutAndAWholeTextIsNot() {
    String text = "x".repeat(399) + " yz";
    assertEquals("x".repeat(399), Texts.plain(text));
    assertEquals(text, Texts.whole(text));
    assertEquals(Texts.plain(text), Texts.brief(Texts.whole(text)));
  }
}
