//! A path in a text that was expected on another system has that system's separators.
//!
//! The rule has one direction. A backslash that an app shows on Linux is a fault that a test which
//! expects a slash must still find.

use std::path::{MAIN_SEPARATOR, Path};

/// A path as Luthier writes it into a file, so that it means the same on every system.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// For each character of a text, the one that an app may show in its place on a system with `own`.
fn respelled(text: &str, own: char) -> impl Iterator<Item = char> {
    let foreign = if own == '/' { '\\' } else { '/' };
    let is_of_a_name =
        |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || "._-~".contains(c));
    text.char_indices().map(move |(at, c)| {
        let is_in_a_path = c == foreign
            && is_of_a_name(text[..at].chars().next_back())
            && is_of_a_name(text[at + 1..].chars().next());
        if is_in_a_path { own } else { c }
    })
}

/// The text as this system would have it, if all its separators are those of paths.
pub fn as_on_this_system(expected: &str) -> String {
    respelled(expected, MAIN_SEPARATOR).collect()
}

/// Whether the texts are equal, or differ only where `actual` has this system's separator in a path.
pub fn same_text(expected: &str, actual: &str) -> bool {
    is_same_with(MAIN_SEPARATOR, expected, actual)
}

/// The same for names, of which either may be the one from another system.
pub(crate) fn same_on_any_system(a: &str, b: &str) -> bool {
    a.len() == b.len() && respelled(a, '/').eq(respelled(b, '/'))
}

/// An event's id as Linux would have it. It has two backslashes for one.
pub(crate) fn id_with_slashes(id: &str) -> String {
    id.replace(r"\\", "/")
}

fn is_same_with(own: char, expected: &str, actual: &str) -> bool {
    let mut each = expected.chars().zip(respelled(expected, own)).zip(actual.chars());
    expected.len() == actual.len()
        && each.all(|((written, here), shown)| shown == written || shown == here)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_systems_own_separator_stands_for_the_other_and_only_in_a_path() {
        assert!(is_same_with('/', r"Saved out\é.txt", "Saved out/é.txt"));
        assert!(is_same_with('\\', "out/a.txt on 1/2/2020", r"out\a.txt on 1/2/2020"));
        assert!(!is_same_with('/', "out/a.txt", r"out\a.txt"));
        assert!(!is_same_with('\\', r"out\a.txt", "out/a.txt"));
        assert!(!is_same_with('\\', "1 / 2", r"1 \ 2"));
        assert!(!is_same_with('/', r"out\a", "out/b"));
    }
}
