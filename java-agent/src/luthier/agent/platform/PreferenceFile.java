package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file in which Java on Linux keeps one node's preferences. No parser of XML is used, as the
 * JDK would look for one among the app's classes.
 */
final class PreferenceFile {
  private static final String HEAD =
      "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n"
          + "<!DOCTYPE map SYSTEM \"http://java.sun.com/dtd/preferences.dtd\">\n"
          + "<map MAP_XML_VERSION=\"1.0\">\n";

  private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?-->");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("<entry\\b|\\b(key|value)\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)')");
  private static final Pattern REFERENCE = Pattern.compile("&(#x?)?(\\w+);");

  private PreferenceFile() {}

  /** A missing file has no entries. */
  static Map<String, String> read(File file) throws IOException {
    Map<String, String> entries = new TreeMap<>();
    String text = file.exists() ? new String(Files.readAllBytes(file.toPath()), UTF_8) : "";
    Map<String, String> entry = new TreeMap<>();
    for (Matcher part = ATTRIBUTE.matcher(COMMENT.matcher(text).replaceAll("")); part.find(); ) {
      if (part.group(1) == null) {
        entry.clear();
      } else {
        entry.put(part.group(1), unescaped(part.group(part.group(2) == null ? 3 : 2)));
      }
      if (entry.size() == 2) {
        entries.put(entry.get("key"), entry.get("value"));
      }
    }
    return entries;
  }

  static void write(File file, Map<String, String> entries) throws IOException {
    StringBuilder text = new StringBuilder(HEAD);
    entries.forEach(
        (key, value) ->
            text.append(
                "  <entry key=\"" + escaped(key) + "\" value=\"" + escaped(value) + "\"/>\n"));
    Files.write(file.toPath(), text.append("</map>\n").toString().getBytes(UTF_8));
  }

  private static String escaped(String text) {
    StringBuilder escaped = new StringBuilder();
    for (char character : text.toCharArray()) {
      boolean isPlain = character >= ' ' && "<>&\"".indexOf(character) < 0;
      escaped.append(isPlain ? String.valueOf(character) : "&#" + (int) character + ";");
    }
    return escaped.toString();
  }

  private static String unescaped(String text) throws IOException {
    StringBuffer plain = new StringBuffer();
    Matcher reference = REFERENCE.matcher(text);
    while (reference.find()) {
      reference.appendReplacement(plain, "");
      plain.appendCodePoint(character(reference.group(1), reference.group(2)));
    }
    return reference.appendTail(plain).toString();
  }

  private static int character(String signOfANumber, String name) throws IOException {
    if (signOfANumber != null) {
      return Integer.parseInt(name, signOfANumber.equals("#") ? 10 : 16);
    }
    int position = Arrays.asList("lt", "gt", "amp", "quot", "apos").indexOf(name);
    if (position < 0) {
      throw new IOException("it has the unknown entity " + name);
    }
    return "<>&\"'".charAt(position);
  }
}
