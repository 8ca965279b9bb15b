package luthier.agent.text;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import javax.swing.JFormattedTextField;
import javax.swing.text.InternationalFormatter;
import javax.swing.text.MaskFormatter;

/** Texts that a formatted field takes. */
public final class FormatSamples {
  private FormatSamples() {}

  /** On the event thread. */
  public static List<String> of(JFormattedTextField field) {
    List<String> samples = new ArrayList<>();
    JFormattedTextField.AbstractFormatter formatter = field.getFormatter();
    if (formatter instanceof MaskFormatter) {
      samples.add(fitting(((MaskFormatter) formatter).getMask()));
    } else if (formatter instanceof InternationalFormatter) {
      InternationalFormatter ranged = (InternationalFormatter) formatter;
      Object date = new GregorianCalendar(2020, Calendar.MARCH, 11, 10, 30).getTime();
      for (Object value : new Object[] {12, date, ranged.getMaximum(), ranged.getMinimum()}) {
        try {
          String text = formatter.valueToString(value);
          if (value != null && !samples.contains(text) && formatter.stringToValue(text) != null) {
            samples.add(text);
          }
        } catch (ParseException | RuntimeException ofAnotherTypeOrOutOfRange) {
          // The next may fit.
        }
      }
    }
    return samples;
  }

  private static String fitting(String mask) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; mask != null && at < mask.length(); at++) {
      int kind = "#AH*U?L".indexOf(mask.charAt(at));
      if (mask.charAt(at) == '\'' && at + 1 < mask.length()) {
        text.append(mask.charAt(++at));
      } else {
        text.append(kind < 0 ? mask.charAt(at) : "1111AAa".charAt(kind));
      }
    }
    return text.toString();
  }
}
