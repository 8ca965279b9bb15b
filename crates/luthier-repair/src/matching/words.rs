//! Compares captions word by word. By letters, "Export PNG" and "Export SVG" would be near twins.

/// Captions that every dialog has, and that therefore identify nothing.
const STOCK: &[&str] =
    &["ok", "cancel", "close", "yes", "no", "apply", "help", "back", "next", "finish", "browse"];

/// The words of a caption, in lower case and without punctuation. One made only of signs is a word.
pub(super) fn words(caption: &str) -> Vec<String> {
    let words = caption.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match words.map(str::to_lowercase).collect::<Vec<_>>() {
        none if none.is_empty() => caption.split_whitespace().map(str::to_owned).collect(),
        some => some,
    }
}

pub(super) fn is_stock(words: &[String]) -> bool {
    matches!(words, [word] if STOCK.contains(&word.as_str()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    /// The same words, but for order, spacing, endings or a slip of spelling.
    Respelled,
    /// One has all the words of the other, and more.
    Extended,
    /// They share a word, and each has one of its own.
    Overlapping,
    Unrelated,
}

fn is_same_word(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let is_inflected = short.len() >= 3 && long.starts_with(short) && long.len() <= short.len() + 2;
    let is_misspelled = || short.len() >= 6 && strsim::damerau_levenshtein(a, b) == 1;
    a == b || !long.contains(|c: char| c.is_numeric()) && (is_inflected || is_misspelled())
}

pub(super) fn likeness(a: &[String], b: &[String]) -> Likeness {
    let shared = |these: &[String], those: &[String]| {
        these.iter().filter(|word| those.iter().any(|other| is_same_word(word, other))).count()
    };
    let (of_a, of_b) = (shared(a, b), shared(b, a));
    let letters = |words: &[String]| words.concat();
    match (of_a == a.len(), of_b == b.len()) {
        _ if a.is_empty() || b.is_empty() => Likeness::Unrelated,
        (true, true) => Likeness::Respelled,
        _ if a.len() != b.len() && letters(a) == letters(b) => Likeness::Respelled,
        (true, false) | (false, true) => Likeness::Extended,
        _ if of_a > 0 => Likeness::Overlapping,
        _ => Likeness::Unrelated,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_word_is_another_caption_and_another_ending_is_not() {
        let compare = |a, b| likeness(&words(a), &words(b));
        assert_eq!(compare("Delete row...", "Delete rows…"), Likeness::Respelled);
        assert_eq!(compare("Log in", "Login"), Likeness::Respelled);
        assert_eq!(compare("Find", "Find/Replace"), Likeness::Extended);
        assert_eq!(compare("Export PNG", "Export SVG"), Likeness::Overlapping);
        assert_eq!(compare("Zoom 100", "Zoom 1000"), Likeness::Overlapping);
        assert_eq!(compare("Import", "Export"), Likeness::Unrelated);
        assert_eq!(compare("+", "-"), Likeness::Unrelated);
    }
}
