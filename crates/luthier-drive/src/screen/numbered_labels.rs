//! Tells a label with a number in it, as `Address 2` is, from a status or a count.

use super::text;
use crate::{Node, Role};

/// After one of these, a number is a value and not a place in a series.
const QUANTITIES: &[&str] = &[
    "col",
    "column",
    "count",
    "found",
    "frame",
    "length",
    "ln",
    "of",
    "page",
    "position",
    "record",
    "remaining",
    "round",
    "row",
    "score",
    "selected",
    "size",
    "speed",
    "step",
    "sum",
    "total",
    "turn",
    "version",
    "volume",
    "zoom",
];

/// What the digits in a caption are.
#[derive(Debug, PartialEq)]
enum Digits<'a> {
    /// Parts of words, as in `IPv4 host` and `2nd line`.
    InWords,
    /// One whole number after a word, as in `Player 2 name`.
    Index { before: &'a str, number: &'a str, after: &'a str },
    /// Anything else, as in `3 items`, `Ln 4, Col 2` and `12:30`.
    Values,
}

fn is_term(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() {
        return matches!(rest, "st" | "nd" | "rd" | "th" | "D" | "FA" | "-bit");
    }
    let digits = word.chars().filter(char::is_ascii_digit).count();
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|c| c.is_alphanumeric() || c == '-')
        && digits <= 4
}

fn digits(caption: &str) -> Digits<'_> {
    if caption.contains([':', '=']) {
        return Digits::Values;
    }
    let words = caption.split_whitespace().map(|word| word.trim_matches(['(', ')', ',', '*']));
    let numbers: Vec<&str> = words.filter(|word| text::has_digit(word) && !is_term(word)).collect();
    let [number] = numbers[..] else {
        return if numbers.is_empty() { Digits::InWords } else { Digits::Values };
    };
    let is_whole = number.trim_start_matches('#').chars().all(|c| c.is_ascii_digit());
    match caption.split_once(&format!(" {number}")) {
        Some((before, after)) if is_whole => Digits::Index { before, number, after },
        _ => Digits::Values,
    }
}

/// Whether a caption has digits, and could name a field all the same.
pub fn may_be_a_name(caption: &str) -> bool {
    text::has_digit(caption) && digits(caption) != Digits::Values
}

/// Whether a label with a digit in it is a name, judged with the labels around it.
pub fn is_a_name(label: &Node, neighbours: &[&Node]) -> bool {
    if label.role == Role::Label && label.caption != label.first_caption {
        return false;
    }
    let (before, number, after) = match digits(&label.caption) {
        Digits::InWords => return true,
        Digits::Values => return false,
        Digits::Index { before, number, after } => (before, number, after),
    };
    let is_in_its_series = |other: &&Node| {
        let rest = other.caption.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let is_an_index = |rest: &str| rest.chars().all(|c| matches!(c, ' ' | '#' | '0'..='9'));
        other.role == label.role && other.caption != label.caption && rest.is_some_and(is_an_index)
    };
    // A label that listens to the mouse is often a gauge in a status bar.
    neighbours.iter().any(is_in_its_series)
        || (label.role != Role::Link && reads_as_an_index(before, number, after))
}

/// Whether the number in a label that has no like is a place in a series, as in `Line 2`.
fn reads_as_an_index(before: &str, number: &str, after: &str) -> bool {
    let noun = before.rsplit(' ').next().unwrap_or_default().to_lowercase();
    let is_plural = noun.ends_with('s') && !noun.ends_with("ss");
    let is_small = matches!(number.trim_start_matches('#').parse(), Ok(1..=9u8));
    // In `Found 3 items`, the number counts what follows it.
    let counts = after.trim_start().starts_with(char::is_alphabetic);
    is_small && !counts && !is_plural && !QUANTITIES.contains(&noun.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn label(caption: &str) -> Node {
        Node { caption: caption.into(), first_caption: caption.into(), ..Node::default() }
    }

    #[test]
    fn a_numbered_label_is_told_from_a_status() {
        let names =
            ["Address 1", "IPv4 host", "Line 2 (optional)", "SHA-256", "2nd line", "Key #3"];
        for caption in names {
            assert!(is_a_name(&label(caption), &[]), "{caption}");
        }
        let counts = ["3 items", "Found 3 items", "Items 3", "Results (3)", "Count: 3", "Total 5"];
        let others =
            ["Ln 4, Col 2", "12:30", "Tue 29 Dec 2026", "Page 1 of 3", "Zoom 100%", "v1.2"];
        for caption in counts.into_iter().chain(others) {
            assert!(!is_a_name(&label(caption), &[]), "{caption}");
        }
    }

    #[test]
    fn a_series_shows_that_a_number_is_part_of_a_name() {
        assert!(is_a_name(&label("Player 12 name"), &[&label("Player 11 name")]));
        assert!(!is_a_name(&label("Player 12 name"), &[&label("Player 12 name")]));
    }

    #[test]
    fn a_label_that_has_changed_is_a_status() {
        assert!(!is_a_name(&Node { caption: "Line 3".into(), ..label("Line 2") }, &[]));
    }
}
