package luthier.agent.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.plaf.basic.BasicHTML;

/** The text that a person sees. */
public final class Texts {
  private static final int LONGEST = 400;
  private static final Pattern BREAK = Pattern.compile("(?i)</?(br|p|div|td|tr|li|h\\d)\\b[^>]*>");
  private static final Pattern TAG = Pattern.compile("(?is)<head>.*?</head>|<[^>]*>");
  private static final Pattern CODE = Pattern.compile("&#(\\d{1,6});");

  private Texts() {}

  public static String cut(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most);
  }

  /** Without markup, on one line, and short enough for a name. */
  public static String plain(String text) {
    if (text == null) {
      return "";
    }
    String shown = BasicHTML.isHTMLString(text) ? withoutMarkup(cut(text, 20 * LONGEST)) : text;
    return oneLine(shown, LONGEST);
  }

  /** Without markup and on one line, however long. */
  public static String whole(String text) {
    if (text == null) {
      return "";
    }
    return oneLine(BasicHTML.isHTMLString(text) ? withoutMarkup(text) : text, Integer.MAX_VALUE);
  }

  /** The start of a whole text, short enough for a name. */
  public static String brief(String whole) {
    return whole.length() <= LONGEST ? whole : cut(whole, LONGEST).trim();
  }

  private static String oneLine(String text, int most) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length() && line.length() < most; i++) {
      char c = text.charAt(i);
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        line.append(c);
      } else if (line.length() > 0 && line.charAt(line.length() - 1) != ' ') {
        line.append(' ');
      }
    }
    return line.toString().trim();
  }

  private static String withoutMarkup(String html) {
    String spaced = BREAK.matcher(html).replaceAll(" ");
    String untagged = TAG.matcher(spaced).replaceAll("");
    Matcher code = CODE.matcher(untagged);
    StringBuffer text = new StringBuffer();
    while (code.find()) {
      String character = new String(Character.toChars(Integer.parseInt(code.group(1))));
      code.appendReplacement(text, Matcher.quoteReplacement(character));
    }
    return code.appendTail(text)
        .toString()
        .replace("&nbsp;", " ")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
  }
}
