//! Takes out of captions and titles what changes while the widget stays the same.

use std::sync::LazyLock;

use regex_lite::{Match, Regex};

macro_rules! pattern {
    ($name:ident, $source:expr) => {
        static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($source).expect("valid"));
    };
}

pattern!(
    SHORTCUT_HINT,
    r"(?i)[\s,:-]*[(\[]?\s*\b(?:(?:(?:ctrl|control|strg|alt|shift|meta|cmd)\s?[+-]\s?)+\w+|(?:(?:ctrl|strg|alt|shift) )+(?:\w|F\d+))\s*[)\]]?$|\s*[(\[](?:F\d\d?|del|delete|esc|escape|enter|ins|insert|(?-i:[ACMS]{1,3})\+[^()]+|(?:ctrl|alt)[^()]*)[)\]]$"
);
pattern!(
    KEY,
    r"^(?:.|f\d\d?|ctrl|control|strg|alt|shift|meta|cmd|enter|return|space|tab|esc|escape|del|delete|entf|ins|insert|back|backspace|home|end|up|down|left|right|page|(?:page|pg)(?:up|down|dn)|plus|minus|equals|comma|period|slash|backslash|numpad\d?|click|drag)$"
);
pattern!(TITLE_SEPARATOR, r"\s+[-–—|:]+\s+|:\s+");
pattern!(DIRTY_MARK, r"(?i)^[*•●]\s*|\s*[*•●]$|\s*[(\[](?:modified|edited|unsaved|\*)[)\]]");
pattern!(
    VERSION,
    r"(?i)\s*\(?\b(?:v|version |build )?\d+(?:\.\d+)+[\w.+-]*\)?|\s+\(?(?:v|version |build )\d+\)?$"
);
pattern!(
    FILE_NAME,
    r"(?i)(?:^|\s)[(\['\x22]?(?:~?/\S+|\S*\w\.[a-z][a-z0-9]{0,4}|untitled[ -]?\d*)[*)\]'\x22]*(?:\s|$)"
);
pattern!(NUMBER, r"@[0-9a-f]{4,8}\b|\d+(?:[.,]\d+)*");
pattern!(
    MEMORY_USE,
    r"(?i)\d[\d.,]*\s*(?:[KMG]i?B?)?\s*(?:/|\s[a-z]{2,3}\s)\s*\d[\d.,]*\s*(?:[KMG]i?B|(?-i:M))\b"
);
pattern!(CLOCK, r"\d\d?:\d\d(?::\d\d)?|\d{1,4}[-/]\d\d?[-/]\d{1,4}|\d{6,}");
pattern!(
    DATE,
    r"(?ix)^ (?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s)?
      (?: (?:\d\d?\.?[\s-])? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\s\d\d?)? ,?[\s-]\d{4}
        | \d{4}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.]\d{4} | \d\d?/\d\d?/\d\d ) $"
);
pattern!(
    AUTOMATIC_NAME,
    r"^(?:(?:dialog|frame|win|panel|canvas|button|checkbox|textfield|text|list|choice|filedlg)\d+|(?:null|OptionPane|ComboBox|Spinner|Table|Tree|InternalFrame\w*|ScrollPane|TabbedPane)\..*)$"
);

/// A field's label without its colon.
pub fn bare(label: &str) -> &str {
    label.trim_end_matches([':', '：', ' '])
}

/// The end of a text, if it has the shape of a shortcut hint.
fn hint_shaped_end(text: &str) -> Option<Match<'_>> {
    let may_have = text.ends_with([')', ']']) || text.contains(['+', '-']) || text.contains("trl");
    if may_have { SHORTCUT_HINT.find(text) } else { None }
}

/// Whether it names keys. `(altitude)`, `meta-data` and `(C++)` only begin as if they did.
fn names_keys(hint: &str) -> bool {
    let hint = hint.to_lowercase();
    let mut words = hint.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match words.next().unwrap_or_default() {
        "alt" | "altgr" | "control" | "shift" | "meta" => {
            hint.contains('+') || words.next().is_none_or(|word| KEY.is_match(word))
        }
        "c" => !hint.contains("c++"),
        first => !first.starts_with("alt"),
    }
}

pub fn ends_in_a_false_hint(text: &str) -> bool {
    hint_shaped_end(text).is_some_and(|hint| !names_keys(hint.as_str()))
}

fn short_name(text: &str, hint: Option<Match>) -> String {
    const LONGEST: usize = 60;
    let text = hint.map_or(text, |hint| &text[..hint.start()]);
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => text[..end].rsplit_once(' ').map_or(&text[..end], |(a, _)| a).to_owned(),
        None => text.to_owned(),
    }
}

/// A tooltip without its shortcut hint, and short enough to be a name.
pub fn tooltip(text: &str) -> String {
    short_name(text, hint_shaped_end(text).filter(|hint| names_keys(hint.as_str())))
}

/// As earlier releases had it, without anything that has the shape of a hint.
pub fn former_tooltip(text: &str) -> String {
    short_name(text, hint_shaped_end(text))
}

pub fn without_dirty_mark(title: &str) -> String {
    DIRTY_MARK.replace_all(title, "").trim().to_owned()
}

/// A title without its file name, version and dirty mark. Empty if it is nothing else.
pub fn stable_title(title: &str) -> String {
    let title = without_dirty_mark(title);
    let parts = TITLE_SEPARATOR.split(&title).filter_map(|part| {
        let part = without_dirty_mark(part);
        // A file name may hold spaces, so beside others a part that ends in one is taken for one.
        let is_last = |name: Match| !part[name.end()..].starts_with(char::is_alphabetic);
        if part.len() < title.len() && FILE_NAME.find(&part).is_some_and(is_last) {
            return None;
        }
        let part = VERSION.replace_all(&FILE_NAME.replace_all(&part, " "), "").trim().to_owned();
        Some(part).filter(|part| !part.is_empty())
    });
    parts.collect::<Vec<_>>().join(" - ")
}

/// With each number as `#`, so that clocks and gauges read the same in every run.
pub fn without_numbers(text: &str) -> String {
    NUMBER.replace_all(text, "#").into_owned()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub fn count_numbers(text: &str) -> usize {
    NUMBER.find_iter(text).count()
}

/// Whether it reads like a gauge of memory, as `45M of 512M` and `Heap: 45/512 MB` do.
pub fn is_memory_use(text: &str) -> bool {
    has_digit(text) && MEMORY_USE.is_match(text)
}

/// Whether it is a date and nothing else, as `December 31, 2026` and `31.12.2026` are.
pub fn is_a_date(text: &str) -> bool {
    has_digit(text) && DATE.is_match(text)
}

/// With each date and time of day as `#`.
pub fn without_clock(text: &str) -> String {
    CLOCK.replace_all(text, "#").into_owned()
}

/// A component's name, unless the toolkit made it up.
pub fn purposeful(name: &str) -> &str {
    if !name.is_empty() && AUTOMATIC_NAME.is_match(name) { "" } else { name }
}

/// A class without its package, or nothing for an anonymous one.
pub fn simple_class(class: &str) -> &str {
    let simple = class.rsplit(['.', '$']).next().unwrap_or_default();
    if simple.starts_with(|c: char| c.is_ascii_digit()) { "" } else { simple }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_loses_its_file_name_version_and_dirty_mark() {
        for title in
            ["Editor", "*my notes.txt - Editor", "Editor 2.1 - /a/b *", "Untitled-1 — Editor"]
        {
            assert_eq!(stable_title(title), "Editor", "{title}");
        }
        assert_eq!(stable_title("About Editor v1.16"), "About Editor");
        assert_eq!(stable_title("Properties of a.txt"), "Properties of");
        assert_eq!(stable_title("Find/Replace..."), "Find/Replace...");
        assert_eq!(stable_title("Editor: a.txt Options"), "Editor - Options");
        assert_eq!(stable_title("Level 2"), "Level 2");
    }

    #[test]
    fn memory_use_is_told_from_other_pairs_of_numbers() {
        for text in ["45M of 6108M", "Heap: 45/512 MB", "45,2 MiB von 1,0 GiB", "12MB / 64MB"] {
            assert!(is_memory_use(text), "{text}");
        }
        for text in ["Page 1 of 3", "512 MB", "1/2 Margin", "800 x 600", "100m / 200m"] {
            assert!(!is_memory_use(text), "{text}");
        }
    }

    #[test]
    fn a_tooltip_loses_its_shortcut_hint() {
        for text in
            ["Save (Ctrl+S)", "Save [ctrl-shift-S]", "Save  Ctrl+S", "Save (F2)", "Save (C+s)"]
        {
            assert_eq!(tooltip(text), "Save", "{text}");
        }
        assert_eq!(tooltip("Save (all files)"), "Save (all files)");
    }

    #[test]
    fn words_that_begin_like_a_key_are_no_shortcut_hint() {
        let texts =
            ["Height (altitude)", "Edit meta-data", "Set alt-text", "Control-flow", "New (C++)"];
        for text in texts {
            assert_eq!(tooltip(text), text);
            assert_ne!(former_tooltip(text), text);
        }
        for text in ["Run (Alt-Enter)", "Run meta-R", "Run (Alt+Eingabe)", "Run Shift-F10"] {
            assert_eq!(tooltip(text), "Run", "{text}");
        }
    }
}
