//! What an app's complaint says that it wants.

use std::sync::LazyLock;

use luthier_model::wording::reads_like_an_error;
use regex_lite::Regex;

use super::by_label;

/// Beside the words of an error, in English, German, French and Spanish.
const DEMANDS: &str = r"(?i)\b(must|should|needs?|please|requir\w+|expect\w*|mandatory|missing|empty|blank|already|duplicate|too \w+|at (least|most)|between|not|isn't|doesn't|don't|only|wrong|incorrect|unknown|bad|out of range|enter|write|use|give|choose|select|specify|provide|muss|bitte|fehlt|bereits|doit|veuillez|obligatoire|debe|obligatorio)\b";

macro_rules! pattern {
    ($name:ident, $source:expr) => {
        static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($source).expect("valid"));
    };
}

pattern!(DEMAND, DEMANDS);
pattern!(NUMBER, r"(?:\B-)?\b\d+(?:\.\d+)?");
pattern!(LENGTH, r"(?i)(\d+)[ -](digit|letter|char|zeichen|ziffer|caract)");
pattern!(QUOTED, r#""([^"]{1,40})"|\B'([^']{1,40})'\B|“([^”]{1,40})”"#);
pattern!(
    EXAMPLE,
    r"(?i)(?:e\.g\.|\blike|such as|example|z\.\s?B\.|\bwith|\bformat)[:,]?\s+([^\s,;)]*[^\s,;).])"
);
pattern!(ONE_OF, r"(?i)(?:one of|either|must be)[:\s]+([\w-]+)(?:,| or\b)");

/// Whether a text says that a form was not filled in well.
pub fn is_a_complaint(text: &str) -> bool {
    reads_like_an_error(text) || DEMAND.is_match(text)
}

/// A bound is likely to be allowed, or else its neighbour is.
pub fn around(numbers: &[f64]) -> Vec<String> {
    let middle = numbers.windows(2).map(|pair| match pair[0].midpoint(pair[1]) {
        middle if (pair[0] - pair[1]).abs() >= 2.0 => middle.round(),
        middle => middle,
    });
    let beside = numbers.iter().flat_map(|&number| [number, number + 1.0, number - 1.0]);
    middle.take(1).chain(beside).map(|number| number.to_string()).collect()
}

/// Texts of a length.
pub fn as_long_as(length: usize) -> [String; 2] {
    ["Abcdefghij", "1234567890"].map(|all| all.chars().cycle().take(length.min(200)).collect())
}

/// The likeliest first.
pub fn suggested_by(message: &str) -> Vec<String> {
    let group = |found: regex_lite::Captures| {
        found
            .iter()
            .skip(1)
            .flatten()
            .next()
            .map(|text| text.as_str().trim_matches(['"', '\'']).to_owned())
    };
    let mut values = super::formats::spelt_out_in(message);
    let quoted = [&EXAMPLE, &QUOTED, &ONE_OF].map(|pattern| pattern.captures_iter(message));
    let quoted: Vec<String> = quoted.into_iter().flatten().filter_map(group).collect();
    values.extend(quoted.iter().filter(|text| text.len() > 1).cloned());
    for found in LENGTH.captures_iter(message) {
        let [letters, digits] = as_long_as(found[1].parse().unwrap_or(1));
        let wants_digits = found[2].starts_with(['d', 'D']);
        values.extend(if wants_digits { [digits, letters] } else { [letters, digits] });
    }
    let numbers = NUMBER.find_iter(message).filter_map(|number| number.as_str().parse().ok());
    values.extend(around(&Vec::from_iter(numbers.take(3))));
    // What it quotes may be how the value has to begin or end.
    for part in quoted.iter().take(2) {
        values.extend([
            format!("{part}123"),
            format!("ann{part}"),
            format!("ann{part}example.com"),
        ]);
    }
    values.extend(by_label::suggested_by(message));
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_leads_to_a_value_that_meets_it() {
        for (message, first) in [
            ("Age must be between 18 and 66", "42"),
            ("The opacity must lie between 0 and 1.", "0.5"),
            ("At least 1000, please", "1000"),
            ("The PIN needs exactly 6 digits", "123456"),
            ("Invalid code (e.g. QX-204).", "QX-204"),
            ("Write the date as dd.MM.yyyy", "11.03.2020"),
            ("The unit must be one of kg, lb", "kg"),
            ("That is not an e-mail address", "ann@example.com"),
        ] {
            assert!(is_a_complaint(message), "{message}");
            assert_eq!(suggested_by(message)[0], first, "{message}");
        }
        assert!(!is_a_complaint("Added 3 contacts"));
    }
}
