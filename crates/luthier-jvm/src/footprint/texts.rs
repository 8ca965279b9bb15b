//! Splits a file of texts into its entries and the frame around them, whatever its format.
//!
//! The app's own tables say what the entries are. A line is an entry if it holds a key and, after
//! that, the text that a table has for the key. All that is in doubt stays in the frame.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use luthier_model::digest::Digester;
use regex_lite::{Captures, Regex};

/// What may stand beside a key.
const DELIMITERS: [char; 11] = ['=', ':', '"', '\'', '<', '>', ',', ';', '|', ' ', '\t'];

static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\u([0-9a-fA-F]{4})|\\(.)|&(amp|lt|gt|quot|apos);").expect("a valid pattern")
});

/// For each key, the texts that the app's tables have.
pub type Tables = HashMap<String, HashSet<String>>;

pub struct TextFile {
    pub frame: String,
    /// For each key, a digest of its lines.
    pub entries: HashMap<String, String>,
}

struct Entry<'t> {
    key: &'t str,
    /// What stands before, between and after the key and the text.
    pattern: [String; 3],
}

fn unescaped(line: &str) -> Cow<'_, str> {
    if !line.contains(['\\', '&']) {
        return line.into();
    }
    ESCAPE.replace_all(line, |found: &Captures| {
        let code = found.get(1).and_then(|hex| u32::from_str_radix(hex.as_str(), 16).ok());
        match found.get(2).or(found.get(3)).map(|word| word.as_str()) {
            None => code.and_then(char::from_u32).map(String::from).unwrap_or_default(),
            Some("n") => "\n".into(),
            Some("t") => "\t".into(),
            Some("amp") => "&".into(),
            Some("lt") => "<".into(),
            Some("gt") => ">".into(),
            Some("quot") => "\"".into(),
            Some("apos") => "'".into(),
            Some(itself) => itself.into(),
        }
    })
}

fn entry_in<'t>(line: &str, tables: &'t Tables) -> Option<Entry<'t>> {
    let mut start = 0;
    for word in line.split(DELIMITERS) {
        let (before, rest) = (&line[..start], &line[start + word.len()..]);
        start += word.len() + 1;
        let Some((key, texts)) = tables.get_key_value(word) else { continue };
        let held = texts.iter().filter(|text| !text.is_empty() && rest.contains(*text));
        if let Some((between, after)) =
            held.max_by_key(|text| (text.len(), *text)).and_then(|text| rest.rsplit_once(text))
        {
            let pattern = [before, between, after].map(|part| part.trim().to_owned());
            return Some(Entry { key, pattern });
        }
    }
    None
}

impl TextFile {
    /// `None` if it has no entry.
    pub fn split(bytes: &[u8], tables: &Tables) -> Option<Self> {
        let lines = Vec::from_iter(bytes.split(|&byte| byte == b'\n').map(|line| {
            let text = String::from_utf8_lossy(line);
            (line, entry_in(&unescaped(&text), tables).or_else(|| entry_in(&text, tables)))
        }));
        let mut patterns = HashMap::<_, usize>::new();
        for entry in lines.iter().filter_map(|(_, entry)| entry.as_ref()) {
            *patterns.entry(&entry.pattern).or_default() += 1;
        }
        // A line that holds more than the others may mean more, and so belongs to the frame.
        let (usual, _) = patterns.into_iter().max_by_key(|&(pattern, count)| (count, pattern))?;

        let (mut frame, mut lines_of_the_frame) = (Digester::default(), 0_usize);
        usual.iter().for_each(|part| frame.add(format!("{part}\n").as_bytes()));
        let mut entries = HashMap::<&str, Digester>::new();
        for (line, entry) in &lines {
            let digester = match entry.as_ref().filter(|entry| entry.pattern == *usual) {
                Some(entry) => entries.entry(entry.key).or_default(),
                None => {
                    lines_of_the_frame += 1;
                    &mut frame
                }
            };
            // The count tells which section an entry is in.
            digester.add(&lines_of_the_frame.to_le_bytes());
            digester.add(line);
        }
        let entries = entries.into_iter().map(|(key, lines)| (key.to_owned(), lines.finish()));
        Some(Self { frame: frame.finish(), entries: entries.collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What differs when a file has the text `Bye & go` in place of `Bye`, or has another change.
    fn differences(file: &str, (old, new): (&str, &str)) -> Vec<String> {
        let texts = [("hello", ["Hi"; 2]), ("thanks", ["Ta"; 2]), ("bye", ["Bye", "Bye & go"])];
        let tables = texts.map(|(key, all)| (key.to_owned(), all.map(str::to_owned).into())).into();
        let [old, new] = [file.to_owned(), file.replace(old, new)]
            .map(|file| TextFile::split(file.as_bytes(), &tables).unwrap());
        let has_changed = |key: &&str| old.entries.get(*key) != new.entries.get(*key);
        let keys = ["hello", "thanks", "bye"].into_iter().filter(has_changed);
        keys.chain((old.frame != new.frame).then_some("frame")).map(str::to_owned).collect()
    }

    #[test]
    fn a_changed_text_changes_only_its_entry_in_any_format() {
        for (file, written) in [
            ("# Texts\r\nhello = Hi\r\nthanks=Ta\r\nbye=Bye\r\n", "Bye \\u0026 go"),
            ("{\n\"hello\": \"Hi\",\n\"bye\": \"Bye\",\n\"thanks\": \"Ta\"\n}", "Bye & go"),
            ("<all>\n<t id='hello'>Hi</t>\n<t id='bye'>Bye</t>\n</all>", "Bye &amp; go"),
            ("hello\tHi\nbye\tBye", "Bye & go"),
        ] {
            assert_eq!(differences(file, ("Bye", written)), ["bye"], "{file}");
        }
    }

    #[test]
    fn a_new_entry_changes_nothing_else() {
        assert_eq!(differences("hello=Hi\nbye=Bye\n", ("bye=", "thanks=Ta\nbye=")), ["thanks"]);
    }

    #[test]
    fn what_no_table_accounts_for_is_of_the_frame() {
        let file = "limit=3\n<t id='hello' on='y'>Hi</t>\n<t id='thanks' on='y'>Ta</t>\n<t id='bye' on='y'>Bye</t>";
        for change in [("=3", "=4"), ("'y'>Bye", "'n'>Bye"), ("'y'", "'n'"), ("Bye<", "Ciao<")] {
            assert!(differences(file, change).contains(&"frame".to_owned()), "{change:?}");
        }
    }
}
