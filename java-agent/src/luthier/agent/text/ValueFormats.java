package luthier.agent.text;

import java.math.BigDecimal;
import java.text.ParseException;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JFormattedTextField;

/** Tells a value that a widget only shows in another form from one that it changed. */
public final class ValueFormats {
  /** A number, perhaps between a currency and a unit. */
  private static final Pattern QUANTITY = Pattern.compile("(\\D*?)([.,]?\\d[\\d.,']*)(\\D*)");

  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]");
  private static final Pattern NO_LETTER = Pattern.compile("\\P{L}");
  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<![\\d,])0+(?=\\d)");
  private static final int LONGEST_NUMBER = 100;

  private ValueFormats() {}

  /** Such as {@code 1000} and {@code $1,000.00}, or {@code ab12} and {@code AB-12}. */
  public static boolean same(String given, String shown) {
    String wanted = squeezed(given);
    String held = squeezed(shown);
    if (isNumber(wanted) && isNumber(held)) {
      return isSameQuantity(wanted, held);
    }
    return isOnlyPunctuated(wanted, held)
        || isSameQuantity(wanted, held)
        || (!isNumber(wanted) && unpadded(wanted).equals(unpadded(held)));
  }

  /** On the event thread. A field may show less than it holds, or a date in other words. */
  public static boolean isValueOf(JFormattedTextField field, String given) {
    Object value = field.getValue();
    if (value instanceof Number) {
      return isSameQuantity(squeezed(given), value.toString());
    }
    try {
      return value != null
          && field.getFormatter() != null
          && value.equals(field.getFormatter().stringToValue(given));
    } catch (ParseException notInItsFormat) {
      return false;
    }
  }

  private static String squeezed(String text) {
    return SPACE.matcher(text).replaceAll("").toUpperCase(Locale.ROOT);
  }

  private static String unpadded(String text) {
    return LEADING_ZEROS.matcher(text).replaceAll("");
  }

  /** Whether all that was given is there, and only punctuation has been added. */
  private static boolean isOnlyPunctuated(String wanted, String held) {
    int found = 0;
    for (char c : held.toCharArray()) {
      if (found < wanted.length() && c == wanted.charAt(found)) {
        found++;
      } else if (Character.isLetterOrDigit(c)) {
        return false;
      }
    }
    return found == wanted.length();
  }

  private static boolean isNumber(String text) {
    return text.length() <= LONGEST_NUMBER
        && text.matches("[-+]?[.,]?\\d[\\d.,']*")
        && !readings(text.replaceFirst("[-+]", "")).isEmpty();
  }

  private static boolean isNegative(String text) {
    return text.matches("\\D*[-\u2212]\\D*\\d.*");
  }

  private static boolean isSameQuantity(String wanted, String held) {
    Matcher given = QUANTITY.matcher(wanted);
    Matcher shown = QUANTITY.matcher(held);
    boolean isShort = Math.max(wanted.length(), held.length()) <= LONGEST_NUMBER;
    if (!isShort || !given.matches() || !shown.matches()) {
      return false;
    }
    String unit = NO_LETTER.matcher(wanted).replaceAll("");
    boolean keepsUnit = unit.isEmpty() || unit.equals(NO_LETTER.matcher(held).replaceAll(""));
    return keepsUnit
        && isNegative(wanted) == isNegative(held)
        && !Collections.disjoint(readings(given.group(2)), readings(shown.group(2)));
  }

  /** What digits may stand for, with a point or a comma before the decimals. */
  private static Set<BigDecimal> readings(String digits) {
    Set<BigDecimal> numbers = new TreeSet<>();
    String plain = digits.replace("'", "");
    if (plain.matches("(\\d*|\\d{1,3}(,\\d{2,3})*,\\d{3})(\\.\\d*)?")) {
      numbers.add(new BigDecimal(plain.replace(",", "")));
    }
    if (plain.matches("(\\d*|\\d{1,3}(\\.\\d{3})+)(,\\d*)?")) {
      numbers.add(new BigDecimal(plain.replace(".", "").replace(',', '.')));
    }
    return numbers;
  }
}
