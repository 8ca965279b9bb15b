//! The keys that judge a text, wherever it comes from.

use luthier_model::Expectation;
use luthier_model::expectation::Details;
use luthier_model::separators::{as_on_this_system, same_text};
use luthier_model::text::plain_name;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::contrast::{Contrast, around, place_in, quoted};
use super::unmet;
use crate::App;
use crate::session::StepError;

/// With `\n` for each kind of line break.
pub(super) fn with_plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Checks `text` and `matches`. Gives the text to capture: the pattern's first group, else what it
/// matched, else all.
pub(super) fn check_whole<'t>(plain: &Expectation, text: &'t str) -> Result<&'t str, StepError> {
    let why = || format!("its text is {}", quoted(text));
    if let Some(wanted) = &plain.text {
        let (wanted, actual) = (with_plain_breaks(wanted.trim()), with_plain_breaks(text.trim()));
        if !same_text(&wanted, &actual) {
            return Err(Contrast::of_texts("text", &wanted, &actual).because(why()));
        }
    }
    let Some(pattern) = &plain.matches else { return Ok(text) };
    let groups = Regex::new(pattern).map_err(unmet)?.captures(text);
    let found = groups.and_then(|groups| groups.get(1).or(groups.get(0)));
    found.map(|group| group.as_str()).ok_or_else(|| {
        Contrast::new("matches", format!("a match of '{pattern}'"), quoted(text)).because(why())
    })
}

pub(super) fn is_searched(details: &Details) -> bool {
    details.contains.is_some() || details.lacks.is_some()
}

/// One spelling for texts that a person cannot tell apart, such as those with `é` or `e` and `´`.
fn as_it_looks(text: &str) -> String {
    plain_name(&with_plain_breaks(text)).nfc().collect()
}

/// Checks `contains` and `lacks`.
pub(super) fn check_parts(app: &impl App, details: &Details, text: &str) -> Result<(), StepError> {
    let text = as_it_looks(text);
    for wanted in details.contains.iter().flat_map(|texts| texts.as_slice()) {
        let sought = as_it_looks(&wanted.text);
        if !text.contains(&sought) && !text.contains(&as_on_this_system(&sought)) {
            let expected = format!("a text with {}", quoted(&wanted.text));
            let why = format!("it has no {}", quoted(&wanted.text));
            return Err(Contrast::new("contains", expected, quoted(&text)).because(why));
        }
    }
    for unwanted in details.lacks.iter().flat_map(|texts| texts.as_slice()) {
        let sought = as_it_would_be_read(app, &unwanted.text)?;
        let find = |sought: &str| find_with_any_spacing(&text, sought);
        if let Some(offset) = find(&sought).or_else(|| find(&as_on_this_system(&sought))) {
            let (line, place) = (around(&text, offset), place_in(&text, offset));
            let contrast = Contrast::new("lacks", format!("no {}", quoted(&sought)), &line);
            let contrast = if text.contains('\n') { contrast.at(place) } else { contrast };
            return Err(contrast.because(format!("it has {line}")));
        }
    }
    Ok(())
}

/// A secret, or a name that was not filled in, is in no text that is read, and so would always lack.
fn as_it_would_be_read(app: &impl App, unwanted: &str) -> Result<String, StepError> {
    let sought = app.without_secrets(&app.expanded(unwanted));
    let open = sought.split_once("${").and_then(|(_, rest)| rest.split_once('}'));
    match open {
        Some((name, _)) => Err(unmet(format!(
            "`${{{name}}}` has no value; to look for that very text, leave out the `}}`"
        ))),
        None => Ok(as_it_looks(&sought)),
    }
}

/// A text is not absent because a line break or a second space has come into it.
fn find_with_any_spacing(text: &str, sought: &str) -> Option<usize> {
    let mut words = sought.split_whitespace();
    let first = words.next()?;
    let goes_on = |&start: &usize| {
        let mut words = words.clone();
        let rest = words.try_fold(&text[start + first.len()..], |rest, word| {
            rest.strip_prefix(char::is_whitespace)?.trim_start().strip_prefix(word)
        });
        rest.is_some()
    };
    let starts = text.char_indices().map(|(start, _)| start);
    starts.filter(|&start| text[start..].starts_with(first)).find(goes_on)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unwanted_text_is_found_however_it_is_spaced() {
        assert_eq!(find_with_any_spacing("It could\n  not save", "could not  save"), Some(3));
        assert_eq!(find_with_any_spacing("aaa b", "aa b"), Some(1));
        assert_eq!(find_with_any_spacing("couldnot", "could not"), None);
        assert_eq!(as_it_looks("Cafe\u{301}\u{a0}…\r\n"), "Café ...\n");
    }
}
