//! What the words on a field say that it is for.

use super::formats;

pub const DATES: &[&str] = &["2020-03-11", "03/11/2020", "11.03.2020", "2040-03-11", "11/03/20"];
const TIMES: &[&str] = &["10:30", "10:30:00"];
const NUMBERS: &[&str] = &["12", "2", "100", "2.5", "0.5"];

/// Words that begin so, and the values for them, the likeliest first.
const KINDS: &[(&[&str], &[&str])] = &[
    (&["email", "mail"], &["ann@example.com"]),
    (&["url", "website", "homepage", "http"], &["https://example.com/a"]),
    (&["host", "server"], &["localhost", "192.0.2.1"]),
    (&["port"], &["8080"]),
    (&["phone", "tel", "fax", "mobile"], &["5550100123", "555-010-0123", "+15550100123"]),
    (&["zip", "postal", "postcode", "plz"], &["12345"]),
    (&["password", "passwort", "passphrase"], &["Secret-123x"]),
    (&["pin"], &["1234"]),
    (&["isbn"], &["9780306406157", "0306406152"]),
    (&["iban"], &["GB82WEST12345698765432"]),
    (&["year", "jahr"], &["2020"]),
    (&["date", "datum", "birth", "born", "due", "deadline", "fecha"], DATES),
    (&["time", "uhrzeit"], TIMES),
    (&["age"], &["30"]),
    (&["coordinate", "position", "location"], &["47.5 8.5", "47.5, 8.5"]),
    (&["lat", "lon"], &["47.5", "8.5"]),
    (&["colour", "color"], &["#336699"]),
    (&["folder", "directory"], &["."]),
    (&["decimal", "fraction", "price", "cost", "salary", "amount", "preis"], &["12.50", "12"]),
    (&["number", "numeric", "integer", "digit", "zahl", "count", "quantity", "qty"], NUMBERS),
    (&["size", "width", "height", "length", "weight", "percent", "positive"], NUMBERS),
    (&["name", "title", "letter", "city", "description", "text"], &["Alpha", "Alpha Beta"]),
];

/// For a field with room for several lines, which may want a record on each.
pub const LINES: &[&str] = &["12, 34\n13, 35\n14, 33", "Alpha beta\ngamma Alpha"];

/// For a field of which nothing is known.
pub const ANY: &[&str] =
    &["12", "Alpha", "1", "2.5", "100", "2020-03-11", "10:30", "ann@example.com", "AB123456"];

/// In lower case, and split where a programmer's name has a capital.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (c, before) in text.chars().zip(" ".chars().chain(text.chars())) {
        if c.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The formats that a text spells out come first, as in `Born (dd.MM.yyyy)`.
pub fn suggested_by(text: &str) -> Vec<String> {
    let words = words(text);
    let is_named = |start: &&str| words.iter().any(|word| word.starts_with(start));
    let kinds = KINDS.iter().filter(|(starts, _)| starts.iter().any(is_named));
    let mut values = formats::spelt_out_in(text);
    values.extend(kinds.flat_map(|(_, values)| values.iter().map(|&value| value.to_owned())));
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_or_a_programmers_name_says_what_a_field_takes() {
        let first = |text| suggested_by(text).into_iter().next();
        assert_eq!(first("E-Mail:").unwrap(), "ann@example.com");
        assert_eq!(first("unitPriceField").unwrap(), "12.50");
        assert_eq!(first("Born (dd.MM.yyyy)").unwrap(), "11.03.2020");
        assert_eq!(first("Remarks"), None);
    }
}
