//! Helpers for messages that quote an application's or a user's text.

/// Makes `text` safe for one line of a terminal: control characters are spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\t') || reorders {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The characters of a name as a keyboard has them: `...` for `…`, and a space for a no-break one.
fn as_typed(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(|c| match c {
        '…' => std::iter::repeat_n('.', 3),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => std::iter::repeat_n(' ', 1),
        _ => std::iter::repeat_n(c, 1),
    })
}

/// One spelling for all the names that a person cannot tell apart.
pub fn plain_name(name: &str) -> String {
    as_typed(name).collect()
}

/// Whether two names in addresses differ in nothing that a person can see, or only in the
/// separators of a path.
pub fn same_name(a: &str, b: &str) -> bool {
    as_typed(a).eq(as_typed(b)) || crate::separators::same_on_any_system(a, b)
}

/// Up to `most` of the `known` names that look like `wanted`, nearest first.
pub fn nearest<'a>(
    wanted: &str,
    known: impl IntoIterator<Item = &'a str>,
    most: usize,
) -> Vec<&'a str> {
    let wanted = wanted.to_lowercase();
    let mut scored: Vec<(f64, &str)> = known
        .into_iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(&wanted, &name.to_lowercase()), name))
        .filter(|&(score, _)| score >= 0.6)
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(most).map(|(_, name)| name).collect()
}

/// `; did you mean "x"?` for the nearest known name, or nothing.
pub fn suggestion<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(wanted, known, 1)
        .first()
        .map(|name| format!("; did you mean \"{name}\"?"))
        .unwrap_or_default()
}

/// Replaces each `${name}` for which there is a value.
pub fn fill_in<'a>(text: &str, value: impl Fn(&str) -> Option<&'a str>) -> String {
    let mut parts = text.split("${");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part.split_once('}').and_then(|(name, rest)| Some([value(name)?, rest]));
        filled.extend(known.unwrap_or(["${", part]));
    }
    filled
}

/// `1 test`, `2 tests`.
pub fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_escape_stays_text() {
        assert_eq!(printable("a\x1b[2J\né"), "a\\u{1b}[2J\\né");
    }
}
