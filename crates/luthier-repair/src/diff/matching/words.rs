//! Compares captions word by word. By letters, "Export PNG" and "Export SVG" would be near twins.

/// Captions that every dialog has, and that therefore identify nothing.
const STOCK: &[&str] =
    &["ok", "cancel", "close", "yes", "no", "apply", "help", "back", "next", "finish", "browse"];

/// The words of a caption, in lower case and without punctuation. One made only of signs is a word.
/// The optional plural of `file(s)` is none.
pub(super) fn words(caption: &str) -> Vec<String> {
    // After a space, it is a unit.
    let caption = caption.replace(" (s)", " s").replace("(s)", "").replace("(es)", "");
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

const ENDINGS: &[&str] = &["s", "es", "d", "ed"];
const SPELLINGS: &[[&str; 2]] = &[["gray", "grey"], ["disc", "disk"], ["tire", "tyre"]];

/// Words that a caption can gain or lose in its middle, and still mean the same.
const FILLERS: &[&str] = &["a", "an", "the", "as", "of", "to", "this", "in", "for"];

/// What two spellings of a word share: its consonants, each once.
fn skeleton(word: &str) -> String {
    let plain = word.replace("mme", "m").replace("nce", "nse").replace('z', "s");
    let mut consonants: Vec<char> = plain.chars().filter(|c| !"aeiou".contains(*c)).collect();
    consonants.dedup();
    consonants.into_iter().collect()
}

/// Another consonant makes another word, as in `upload` and `unload`. So does another vowel in a
/// short one, as in `step` and `stop`.
fn is_same_word(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let ending = long.strip_prefix(short).filter(|_| short.len() >= 3);
    let is_inflected = ending.is_some_and(|ending| ENDINGS.contains(&ending));
    let is_respelled = || {
        let is_close =
            strsim::damerau_levenshtein(a, b) == 1 || matches!(ending, Some("ue" | "me"));
        long.len() >= 6
            && a.chars().next() == b.chars().next()
            && is_close
            && skeleton(a) == skeleton(b)
    };
    let is_listed = SPELLINGS.contains(&[a, b]) || SPELLINGS.contains(&[b, a]);
    a == b || !long.contains(char::is_numeric) && (is_inflected || is_listed || is_respelled())
}

/// Of two captions of which one contains the other: whether the further words leave it the same
/// command. `Print` and `Print preview` are two, and so are `Save` and `Save as`.
pub(super) fn keeps_its_meaning(before: &[String], after: &[String]) -> bool {
    let is_further = |word: &&String| !before.iter().any(|old| is_same_word(old, word));
    if after.len() > before.len() {
        let only_fills =
            after.iter().filter(is_further).all(|word| FILLERS.contains(&word.as_str()));
        return only_fills && !after.last().is_some_and(|last| is_further(&last));
    }
    after.len() > 1 || !is_same_word(&before[0], &after[0])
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
        assert_eq!(compare("Delete row", "Delete row(s)"), Likeness::Respelled);
        assert_eq!(compare("Close box(es)", "Close boxes"), Likeness::Respelled);
        assert_eq!(compare("Delay (s)", "Delay (ms)"), Likeness::Overlapping);
        assert_eq!(compare("Log in", "Login"), Likeness::Respelled);
        assert_eq!(compare("Find", "Find/Replace"), Likeness::Extended);
        assert_eq!(compare("Export PNG", "Export SVG"), Likeness::Overlapping);
        assert_eq!(compare("Zoom 100", "Zoom 1000"), Likeness::Overlapping);
        assert_eq!(compare("Import", "Export"), Likeness::Unrelated);
        assert_eq!(compare("+", "-"), Likeness::Unrelated);
        for (a, b) in
            [("Colour", "Color"), ("Centre", "Center"), ("Dialogue", "Dialog"), ("Grey", "Gray")]
        {
            assert_eq!(compare(a, b), Likeness::Respelled, "{a}");
        }
        for (a, b) in
            [("Back", "Backup"), ("Upload", "Unload"), ("Insert", "Invert"), ("Step", "Stop")]
        {
            assert_eq!(compare(a, b), Likeness::Unrelated, "{a}");
        }
    }
}
