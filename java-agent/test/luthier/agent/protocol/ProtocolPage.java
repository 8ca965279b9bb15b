package luthier.agent.protocol;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The tables of docs/protocol.md. */
final class ProtocolPage {
  private ProtocolPage() {}

  /** The rows of the table under a heading, each as its cells without their backticks. */
  static List<List<String>> table(String heading) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    boolean isInSection = false;
    for (String line : Files.readAllLines(Path.of(System.getProperty("protocol.page")))) {
      if (line.startsWith("## ")) {
        isInSection = line.equals("## " + heading);
      } else if (isInSection && line.startsWith("| `")) {
        String[] cells = line.substring(1).replace("`", "").split("\\|");
        rows.add(Arrays.stream(cells).map(String::trim).collect(Collectors.toList()));
      }
    }
    assertFalse(rows.isEmpty(), "the page has no table under " + heading);
    return rows;
  }

  /** The first column, sorted. */
  static List<String> names(String heading) throws IOException {
    return table(heading).stream().map(row -> row.get(0)).sorted().collect(Collectors.toList());
  }

  static List<String> row(String heading, String name) throws IOException {
    return table(heading).stream().filter(row -> row.get(0).equals(name)).findAny().orElseThrow();
  }
}
