package luthier.agent.text;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import javax.swing.JFormattedTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueFormatsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1000 | $1,000.00",
        "1000 | 1.000,00 €",
        "1000 | 1'000",
        "100000 | 1,00,000",
        ".5 | 0.50",
        "-5 | \u22125",
        "5 kg | 5.0 KG",
        "ab12 | AB-12",
        "1/2/2020 | 01/02/2020",
        "5551234 | 555-1234"
      })
  void aValueInAnotherFormIsTheSame(String given, String shown) {
    assertTrue(ValueFormats.same(given, shown));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "15 | 1.5",
        "5 | -5",
        "-5 | 5",
        "1.25 | 1.3",
        "5 kg | 5 lb",
        "abc | ab",
        "ab | abc",
        "100 | 10",
        "a-b | ab",
        "1 | ''"
      })
  void aChangedValueIsNot(String given, String shown) {
    assertFalse(ValueFormats.same(given, shown));
  }

  @Test
  void aFieldMayHoldMoreDigitsThanItShows() {
    JFormattedTextField field = new JFormattedTextField(new DecimalFormat("0.0"));
    field.setValue(1.25);
    assertTrue(ValueFormats.isValueOf(field, "1.25"));
    assertFalse(ValueFormats.isValueOf(field, "1.2"));
  }

  @Test
  void aDateIsComparedInTheFieldsFormat() throws Exception {
    SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd");
    JFormattedTextField field = new JFormattedTextField(format);
    field.setValue(format.parse("2020-02-01"));
    assertTrue(ValueFormats.isValueOf(field, "2020-2-1"));
    assertFalse(ValueFormats.isValueOf(field, "2020-2-2"));
    assertFalse(ValueFormats.isValueOf(field, "soon"));
  }
}
