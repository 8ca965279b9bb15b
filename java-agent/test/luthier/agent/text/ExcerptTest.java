package luthier.agent.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  private static final String FULL = "x".repeat(2_000_000);

  @Test
  void aTextUpToTheLimitIsKept() {
    assertEquals(FULL, Excerpt.of(FULL));
  }

  @Test
  void emptyLinesAtTheStartAreKept() {
    Excerpt excerpt = new Excerpt();
    List.of("", "", "a").forEach(excerpt::add);
    assertEquals("\n\na", excerpt.toString());
  }

  @Test
  void aLineThatDoesNotFitGoesWholeIntoTheDigestWithAllAfterIt() {
    String excerpt = Excerpt.of("first\n" + FULL + "\nlast");
    assertTrue(excerpt.matches("first\n… \\(the rest has the digest \\p{XDigit}{64}\\)"), excerpt);
  }

  @Test
  void aChangePastTheLimitShows() {
    assertNotEquals(Excerpt.of(FULL + "\na"), Excerpt.of(FULL + "\nb"));
  }
}
