//! Tells an address that was mistyped from one that names something else.
//!
//! A test that expects something to be absent passes on any typing error, so this is what catches
//! one. It is strict, since `Level 2` beside `Level 1`, or `Undo` beside `Redo`, is none.

use crate::Address;
use crate::text::{plain_name, same_name};

/// In a word of this length, any one wrong letter is a slip. In a shorter one it makes another word.
const LONG_WORD: usize = 7;

/// In a word of this length, two are.
const VERY_LONG_WORD: usize = 10;

/// Letters that are typed for their neighbours here.
const KEY_ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// A name's words, without their case and the punctuation at its end.
fn words(name: &str) -> Vec<String> {
    let name = plain_name(name).to_lowercase();
    name.trim_end_matches(['.', ':', '：', ' ']).split_whitespace().map(str::to_owned).collect()
}

fn are_confused(a: char, b: char) -> bool {
    let side_by_side =
        |row: &&str| row.find(a).zip(row.find(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1);
    KEY_ROWS.iter().any(side_by_side) || [a, b].iter().all(|&letter| "aeiou".contains(letter))
}

fn is_a_slip(written: &str, real: &str) -> bool {
    let digits = |word: &str| word.chars().filter(char::is_ascii_digit).collect::<String>();
    if digits(written) != digits(real) {
        return false;
    }
    let lengths = [written, real].map(|word| word.chars().count());
    let longest = lengths[0].max(lengths[1]);
    let differing: Vec<(char, char)> =
        written.chars().zip(real.chars()).filter(|(a, b)| a != b).collect();
    match strsim::damerau_levenshtein(written, real) {
        1 if lengths[0] != lengths[1] => longest >= 4,
        1 => match differing[..] {
            [(a, b)] => longest >= LONG_WORD || (longest >= 4 && are_confused(a, b)),
            _ => longest >= 3,
        },
        // Opposites differ in how they begin, as `activate` and `deactivate` do.
        2 => longest >= VERY_LONG_WORD && written.chars().take(4).eq(real.chars().take(4)),
        _ => false,
    }
}

/// Whether a name is `real`, or a mistyping of it.
pub fn is_like(written: &str, real: &str) -> bool {
    let (written, real) = (words(written), words(real));
    let differing: Vec<_> = written.iter().zip(&real).filter(|(a, b)| a != b).collect();
    let has_one_slip = matches!(differing[..], [(a, b)] if is_a_slip(a, b));
    let has_same_letters = !written.is_empty() && written.concat() == real.concat();
    has_same_letters || (written.len() == real.len() && has_one_slip)
}

/// Whether `written` leads to `real`, if names are compared by `same`. It may leave out containers.
fn leads_to(written: &Address, real: &Address, same: fn(&str, &str) -> bool) -> bool {
    let (Some((name, given)), Some((own, containers))) =
        (written.path.split_last(), real.path.split_last())
    else {
        return written.path.is_empty() && same(&written.window, &real.window);
    };
    let mut containers = containers.iter();
    same(&written.window, &real.window)
        && same(name, own)
        && given.iter().all(|given| containers.any(|own| same(given, own)))
}

/// Whether each name in `written` is spelled as in `real`. Numbers and actions do not count.
pub fn spells(written: &Address, real: &Address) -> bool {
    leads_to(written, real, |a, b| same_name(a.trim_end_matches(':'), b.trim_end_matches(':')))
}

/// The same, but for typing errors.
pub fn resembles(written: &Address, real: &Address) -> bool {
    leads_to(written, real, is_like)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typing_error_is_a_near_miss() {
        for written in ["Fnid", "find", "Find", "Fid...", "Finnd", "Fimd…", "FIND:"] {
            assert!(is_like(written, "Find..."), "{written}");
        }
        assert!(is_like("Preferenses", "Preferences") && is_like("Saveas", "Save as"));
    }

    #[test]
    fn a_sibling_is_no_near_miss() {
        for (written, real) in [
            ("Level 2", "Level 1"),
            ("Level B", "Level A"),
            ("Track10", "Track1"),
            ("Undo", "Redo"),
            ("Exit", "Edit"),
            ("Next", "Text"),
            ("Unload", "Upload"),
            ("Import CSV", "Export CSV"),
            ("Deactivate", "Activate"),
            ("Save all", "Save"),
            ("Zoom +", "Zoom -"),
        ] {
            assert!(!is_like(written, real), "{written}");
        }
    }
}
