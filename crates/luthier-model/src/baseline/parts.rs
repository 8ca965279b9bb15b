//! The part of a line or cell that a mask covers: `{time}`, or a wildcard between words.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// What stands for a masked part in a stored or quoted value.
pub const MASKED: &str = "‹masked›";
const MASKED_TIME: &str = "‹time›";

/// Every date and time. `{time 2}` is only the second.
pub const TIME: &str = "{time}";
/// The mask's row and all after it, however many.
pub const REST: &str = "{rest}";
/// One word with a digit in it.
pub const NUMBER: &str = "#";
/// Any words, or none.
pub const WORDS: &str = "*";
/// One word, which is not masked.
pub const OTHER: &str = "?";

const MONTHS: &str = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";

/// A date, a time of day or both, as programs commonly write them.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    let weekday = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)\w*|\w+(?:tag|woch|di))\b\.?,? +";
    let month = format!(r"\b(?:{MONTHS})[a-z]*\.?");
    let (any_month, day) = (r"[^\s\d|]{3,}", r"\d\d?(?:st|nd|rd|th|\.)?");
    let dates = [
        r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}".to_owned(),
        r"\d{4}\s?[年년.]\s?\d\d?\s?[月월.]\s?\d\d?[日일.]?".to_owned(),
        r"20\d\d[01]\d[0-3]\d(?:[-_T]?\d{4,6})?".to_owned(),
        format!(r"{day}[ /-](?:de )?{any_month}[ /-](?:de )?\d{{4}}"),
        format!(r"{day}[ /-]{month}(?:[/-]\d\d)?"),
        format!(r"(?:{month}|[a-z]{{3,}}) {day}, \d{{4}}"),
        format!(r"{month} +{day}(?: \d{{4}})?\b"),
    ];
    let date = format!("(?:{weekday})?(?:{})", dates.join("|"));
    let time =
        r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:[ \x{202f}]?[ap]m\b)?(?: (?-i:[A-Z]{3,4}) \d{4})?";
    let before_a_time = format!(r"{weekday}|\d\d?[./-]\d\d?\.?,? ");
    let stamp = format!(
        r"(?i){MASKED_TIME}|{date}(?:(?:T|,? +(?:at )?){time})?|(?:{before_a_time})?{time}(?:,? +{date})?"
    );
    Regex::new(&stamp).expect("valid")
});

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Spares most texts the slow search.
fn may_have_a_stamp(text: &str) -> bool {
    let has_a_month = || {
        let text = text.to_ascii_lowercase();
        MONTHS.split('|').any(|month| text.contains(month))
    };
    has_digit(text)
        && (text.contains([':', '年', '년'])
            || text.contains("20")
            || text.matches(['-', '/', '.']).count() > 1
            || has_a_month())
}

/// The dates and times in a text.
pub fn stamps(text: &str) -> Vec<&str> {
    if may_have_a_stamp(text) {
        STAMP.find_iter(text).map(|found| found.as_str()).collect()
    } else {
        Vec::new()
    }
}

/// In the order in which they are applied, as each may change the words that the next one counts.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part<'a> {
    /// Every one, or the one with this number.
    Time(Option<usize>),
    Number(Context<'a>),
    Words(Context<'a>),
    All,
    Rest,
}

/// The words around a wildcard. A side with no literal word reaches the edge of the text.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context<'a> {
    before: Vec<&'a str>,
    after: Vec<&'a str>,
}

fn fit(pattern: &[&str], words: Option<&[&str]>) -> bool {
    words.is_some_and(|words| pattern.iter().zip(words).all(|(&a, &b)| a == OTHER || a == b))
}

impl Context<'_> {
    fn may_start_at(&self, words: &[&str], start: usize) -> bool {
        let Some(first) = start.checked_sub(self.before.len()) else { return false };
        let floats = self.before.iter().any(|&word| word != OTHER);
        (floats || first == 0) && fit(&self.before, words.get(first..start))
    }

    fn may_end_at(&self, words: &[&str], end: usize) -> bool {
        let last = end + self.after.len();
        let floats = self.after.iter().any(|&word| word != OTHER);
        (floats || last == words.len()) && fit(&self.after, words.get(end..last))
    }
}

impl<'a> Part<'a> {
    /// `None` if it has no wildcard, and so covers nothing.
    pub fn parse(part: Option<&'a str>) -> Option<Self> {
        let Some(part) = part else { return Some(Self::All) };
        if let Some(number) = part.strip_prefix("{time ").and_then(|rest| rest.strip_suffix('}')) {
            return Some(Self::Time(Some(number.parse().ok()?)));
        }
        let words: Vec<&str> = part.split_whitespace().collect();
        let at = words.iter().position(|word| [TIME, REST, NUMBER, WORDS].contains(word))?;
        let context = Context { before: words[..at].to_vec(), after: words[at + 1..].to_vec() };
        Some(match words[at] {
            TIME => Self::Time(None),
            REST => Self::Rest,
            NUMBER => Self::Number(context),
            _ => Self::Words(context),
        })
    }

    /// The words that it covers, if they begin at `start`.
    fn covered(&self, words: &[&str], start: usize) -> Option<Range<usize>> {
        let end = match self {
            Self::Number(context) if context.may_start_at(words, start) => {
                let is_number = words.get(start).is_some_and(|word| has_digit(word));
                Some(start + 1).filter(|&end| is_number && context.may_end_at(words, end))
            }
            Self::Words(context) if context.may_start_at(words, start) => {
                (start..=words.len()).find(|&end| context.may_end_at(words, end))
            }
            _ => None,
        };
        Some(start..end?)
    }

    /// The text with a placeholder for what this covers.
    pub fn blank<'t>(&self, text: &'t str) -> Cow<'t, str> {
        match self {
            Self::All | Self::Rest => MASKED.into(),
            Self::Time(_) if !may_have_a_stamp(text) => text.into(),
            Self::Time(only) => {
                let mut number = 0;
                STAMP.replace_all(text, |found: &Captures| {
                    number += 1;
                    let is_covered = only.is_none_or(|only| only == number);
                    if is_covered { MASKED_TIME } else { &found[0] }.to_owned()
                })
            }
            Self::Number(_) | Self::Words(_) => {
                let mut words: Vec<&str> = text.split_whitespace().collect();
                let (mut start, mut has_changed) = (0, false);
                while start <= words.len() {
                    if let Some(range) = self.covered(&words, start) {
                        words.splice(range, [MASKED]);
                        has_changed = true;
                        start += 1;
                    }
                    start += 1;
                }
                if has_changed { words.join(" ").into() } else { text.into() }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank(part: &str, text: &str) -> String {
        Part::parse(Some(part)).unwrap().blank(text).into_owned()
    }

    #[test]
    fn a_date_or_time_is_covered_whole_and_nothing_else() {
        for stamp in [
            "2026-12-29",
            "12/29/26, 1:10 AM",
            "2026-12-29T01:10:36.123",
            "Tue Dec 29 01:10:36 UTC 2026",
            "Tuesday, December 29, 2026 at 1:10:36\u{202f}PM",
            "Dienstag, 29. Dezember 2026",
            "29-Dec-26",
            "Dec 29 01:10",
            "2026年12月29日",
            "01:10",
        ] {
            assert_eq!(blank(TIME, &format!("Due {stamp}; 5 left")), "Due ‹time›; 5 left");
        }
        assert_eq!(blank("{time 2}", "from 1.1.2020 to 2.2.2026"), "from 1.1.2020 to ‹time›");
    }

    #[test]
    fn a_wildcard_covers_only_what_stands_between_its_words() {
        assert_eq!(blank("in # ms", "5 files in 12 ms"), "5 files in ‹masked› ms");
        assert_eq!(blank("in # ms", "5 files in NaN ms"), "5 files in NaN ms");
        assert_eq!(blank("? # ?", "1 2 3"), "1 ‹masked› 3");
        assert_eq!(blank("? # ?", "1 2 3 4"), "1 2 3 4");
        assert_eq!(blank("Hello *", "Hello Ann Lee"), blank("Hello *", "Hello"));
        assert_eq!(blank("*", "any text"), MASKED);
    }
}
