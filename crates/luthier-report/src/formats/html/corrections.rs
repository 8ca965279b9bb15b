//! The corrections file in pieces, so that the page can add and drop entries and keep all the rest.

use std::ops::Range;
use std::path::Path;

use luthier_model::files;
use serde::Serialize;
use toml_edit::{Document, DocumentMut, Item, Table, TableLike};

const USUAL_NAME: &str = "luthier-corrections.toml";
const LISTS: [&str; 4] = ["remove_events", "add_events", "add_edges", "remove_edges"];
const WINDOWS: &str = "windows";

#[derive(Serialize)]
pub struct File {
    name: String,
    /// The texts of all of them are the file.
    pieces: Vec<Piece>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "is", rename_all = "lowercase")]
enum Piece {
    Text {
        text: String,
    },
    /// A correction. Its `values` say what it is about.
    Entry {
        text: String,
        list: &'static str,
        values: Vec<String>,
    },
    /// Where a list that the file has can take more: within brackets, or else as lines.
    Slot {
        list: &'static str,
        is_inline: bool,
    },
}

impl File {
    /// The job has read the file already, so one that cannot be read is one that does not exist.
    pub fn read(path: &Path) -> Self {
        let name = path.file_name().map_or(USUAL_NAME.into(), |name| name.to_string_lossy().into());
        let text = files::read_text(path).unwrap_or_default();
        Self { name, pieces: pieces(&text).unwrap_or_else(|| vec![Piece::Text { text }]) }
    }
}

/// The same TOML, in which `windows` has a heading of its own and every line has its end.
fn in_its_usual_form(text: &str) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let has_no_heading = |item: &Item| item.as_table().is_none_or(Table::is_dotted);
    if document.get(WINDOWS).is_some_and(has_no_heading) {
        let mut table = document.remove(WINDOWS)?.into_table().ok()?;
        table.set_dotted(false);
        table.set_implicit(false);
        document.insert(WINDOWS, Item::Table(table));
    }
    Some(document.to_string().lines().map(|line| format!("{line}\n")).collect())
}

fn pieces(text: &str) -> Option<Vec<Piece>> {
    let text = in_its_usual_form(text)?;
    let document = Document::parse(text.as_str()).ok()?;
    let mut cuts = Cuts { text: &text, found: Vec::new() };
    for (list, item) in LISTS.into_iter().filter_map(|list| Some((list, document.get(list)?))) {
        cuts.add_list(list, item)?;
    }
    if let Some(windows) = document.get(WINDOWS).and_then(Item::as_table) {
        cuts.add_windows(windows)?;
    }
    Some(cuts.into_pieces())
}

struct Cuts<'t> {
    text: &'t str,
    found: Vec<(Range<usize>, Piece)>,
}

fn values_of(table: &dyn TableLike) -> Vec<String> {
    table.iter().filter_map(|(_, value)| Some(value.as_str()?.to_owned())).collect()
}

impl Cuts<'_> {
    fn add_entry(&mut self, range: Range<usize>, list: &'static str, values: Vec<String>) {
        let text = self.text[range.clone()].to_owned();
        self.found.push((range, Piece::Entry { text, list, values }));
    }

    fn end_of_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |offset| at + offset + 1)
    }

    fn add_list(&mut self, list: &'static str, item: &Item) -> Option<()> {
        for table in item.as_array_of_tables().into_iter().flatten() {
            let ends = table.iter().filter_map(|(_, value)| Some(value.span()?.end));
            let range = table.span()?.start..self.end_of_line(ends.max()?);
            self.add_entry(range, list, values_of(table));
        }
        let Some(array) = item.as_array() else { return Some(()) };
        let inside = array.span()?.start + 1;
        self.found.push((inside..inside, Piece::Slot { list, is_inline: true }));
        for value in array {
            let values = match value.as_inline_table() {
                Some(table) => values_of(table),
                None => vec![value.as_str()?.to_owned()],
            };
            // An entry takes its comma along.
            let start = value
                .decor()
                .prefix()
                .and_then(|it| it.span())
                .filter(|it| !self.text[it.clone()].contains('#'));
            let end = value
                .decor()
                .suffix()
                .and_then(|it| it.span())
                .map_or(value.span()?.end, |it| it.end);
            let end = if self.text[end..].starts_with(',') { end + 1 } else { value.span()?.end };
            self.add_entry(start.unwrap_or(value.span()?).start..end, list, values);
        }
        Some(())
    }

    fn add_windows(&mut self, windows: &Table) -> Option<()> {
        let first_line = self.end_of_line(windows.span()?.start);
        self.found.push((first_line..first_line, Piece::Slot { list: WINDOWS, is_inline: false }));
        for (name, value) in windows {
            let range = windows.key(name)?.span()?.start..self.end_of_line(value.span()?.end);
            self.add_entry(range, WINDOWS, vec![name.to_owned(), value.as_str()?.to_owned()]);
        }
        Some(())
    }

    fn into_pieces(mut self) -> Vec<Piece> {
        self.found.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (range, piece) in self.found {
            pieces.extend([Piece::Text { text: self.text[done..range.start].to_owned() }, piece]);
            done = range.end;
        }
        pieces.push(Piece::Text { text: self.text[done..].to_owned() });
        pieces
    }
}

#[cfg(test)]
mod tests {
    use luthier_model::Corrections;

    use super::*;

    const FILE: &str = r#"# Ours.
remove_events = [
  "main > Quit",  # ends the run
  "main > Mail"
]
remove_edges = [{ from = "main > A", to = "main > B" }]

[windows]
# A class is no name.
Panel = "Settings"

[[add_events]]
id = "main > Canvas @double-click"  # zooms
"#;

    fn joined(pieces: &[Piece], dropped: Option<usize>) -> String {
        let kept = pieces.iter().enumerate().filter(|&(position, _)| Some(position) != dropped);
        let texts = kept.map(|(_, piece)| match piece {
            Piece::Text { text } | Piece::Entry { text, .. } => text,
            Piece::Slot { .. } => "",
        });
        texts.collect()
    }

    #[test]
    fn the_pieces_are_the_file_and_it_is_sound_without_any_one_entry() {
        let pieces = pieces(&FILE.replace('\n', "\r\n")).unwrap();
        assert_eq!(joined(&pieces, None), FILE);
        let entries = pieces.iter().enumerate().filter_map(|(position, piece)| match piece {
            Piece::Entry { values, .. } => Some((position, &values[0])),
            _ => None,
        });
        assert_eq!(entries.clone().count(), 5);
        for (position, value) in entries {
            let rest = joined(&pieces, Some(position));
            files::parse_toml::<Corrections>(Path::new(""), &rest).unwrap();
            assert!(!rest.contains(value), "{rest}");
        }
    }

    #[test]
    fn windows_that_are_written_on_one_line_can_take_more() {
        for text in [r#"windows = { a = "b" }"#, r#"windows.a = "b""#] {
            let pieces = pieces(text).unwrap();
            assert!(joined(&pieces, None).ends_with("[windows]\na = \"b\"\n"), "{pieces:?}");
        }
    }
}
