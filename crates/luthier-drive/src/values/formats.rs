//! A text in a format: that of a date, a mask such as `AA-999`, or a regular expression.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use regex_syntax::hir::{Class, Hir, HirKind};

const LONGEST: usize = 200;

static DATE_FORMAT: LazyLock<Regex> = LazyLock::new(|| {
    let part = "(?:yyyy|jjjj|uuuu|yy|mmm|mm|dd|tt|hh|ss|[mdh])";
    Regex::new(&format!(r"(?i)\b{part}(?:[-./: ]{part})+\b|\byyyymmdd\b")).expect("valid")
});
static DATE_PART: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i):?(?:y+|j+|u+|m+|d+|t+|h+|s+)").expect("valid"));
static MASK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[A-Z#9]*(?:-[A-Z#9]+)*(?:##|NN|99|XX)[A-Z#9-]*").expect("valid"));

/// The day is one that could be a month too, so that it fits whichever order the app really uses.
fn date(format: &str) -> String {
    let part = |found: &Captures| {
        let letters = found[0].trim_start_matches(':').to_lowercase();
        let colon = &found[0][..found[0].len() - letters.len()];
        let text = match (&letters[..1], letters.len()) {
            ("y" | "j" | "u", 2) => "20",
            ("y" | "j" | "u", _) => "2020",
            ("m", _) if !colon.is_empty() => "30",
            ("m", 3) => "Mar",
            ("m", _) => "03",
            ("d" | "t", _) => "11",
            _ => "10",
        };
        format!("{colon}{text}")
    };
    DATE_PART.replace_all(format, part).into_owned()
}

/// A sample of each date format and mask that a text has.
pub fn spelt_out_in(text: &str) -> Vec<String> {
    let dates = DATE_FORMAT.find_iter(text).map(|format| date(format.as_str()));
    let masks = MASK.find_iter(text).map(|mask| mask.as_str().replace(['#', 'N', '9'], "1"));
    dates
        .chain(
            masks.filter(|mask| mask.contains(|c: char| !c.is_ascii_digit()) || text.contains('#')),
        )
        .collect()
}

/// A text for a pattern in the app's code, which is a date's format or a regular expression.
pub fn fitting(pattern: &str) -> Option<String> {
    if DATE_FORMAT.is_match(pattern) && !pattern.contains(['\\', '[', '(']) {
        // A date's format has its literal parts in quotes.
        let parts = pattern.split('\'').zip([false, true].into_iter().cycle());
        return Some(
            parts
                .map(|(part, is_literal)| if is_literal { part.into() } else { date(part) })
                .collect(),
        );
    }
    // Java's names for classes of characters are not Unicode's.
    let classes = [("Alpha", "a-zA-Z"), ("Upper", "A-Z"), ("Lower", "a-z"), ("Digit", "0-9")];
    let pattern = classes.iter().fold(pattern.to_owned(), |pattern, (name, range)| {
        pattern.replace(&format!(r"\p{{{name}}}"), &format!("[{range}]"))
    });
    let mut text = String::new();
    write_a_match(&regex_syntax::parse(&pattern).ok()?, &mut text);
    Some(text).filter(|text| (1..=LONGEST).contains(&text.len()))
}

fn write_a_match(hir: &Hir, text: &mut String) {
    match hir.kind() {
        _ if text.len() > LONGEST => {}
        HirKind::Literal(bytes) => text.push_str(&String::from_utf8_lossy(&bytes.0)),
        HirKind::Class(Class::Unicode(class)) => {
            let has =
                |c: &char| class.iter().any(|range| (range.start()..=range.end()).contains(c));
            let first = class.iter().next().map(|range| range.start());
            text.extend(['a', 'A', '1', ' '].into_iter().find(has).or(first));
        }
        HirKind::Repetition(repeated) => {
            let is_open = repeated.max.is_none() && repeated.min > 0;
            for _ in 0..repeated.min.max(if is_open { 2 } else { 0 }).min(LONGEST as u32) {
                write_a_match(&repeated.sub, text);
            }
        }
        HirKind::Capture(group) => write_a_match(&group.sub, text),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write_a_match(part, text)),
        HirKind::Alternation(parts) => write_a_match(&parts[0], text),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_in_a_text_is_filled_in() {
        assert_eq!(spelt_out_in("Use YYYY-MM-DD HH:mm"), ["2020-03-11 10:30"]);
        assert_eq!(spelt_out_in("The code has the form AB-####."), ["AB-1111"]);
        assert_eq!(spelt_out_in("At most 999"), [""; 0]);
    }

    #[test]
    fn a_regular_expression_gets_a_text_that_it_matches() {
        for pattern in [r"[A-Z]{3}-\d{4}", r"^[^@\s]+@[^@\s]+\.(org|com)$", r"\d+(\.\d\d)?"] {
            let whole = Regex::new(&format!("^(?:{pattern})$")).unwrap();
            assert!(whole.is_match(&fitting(pattern).unwrap()), "{pattern}");
        }
        assert_eq!(fitting(r"\p{Upper}\p{Digit}").unwrap(), "A1");
        assert_eq!(fitting("dd/MM/yy'T'HH:mm").unwrap(), "11/03/20T10:30");
        assert_eq!([fitting("(?<=a)b"), fitting("(a{200}){200}")], [None, None]);
    }
}
