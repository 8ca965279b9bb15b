//! Adds decisions to their file, and leaves the user's comments and order as they are.

use std::path::{Path, PathBuf};

use luthier_model::{FileError, files};
use toml_edit::{Array, DocumentMut, Item, Value};

use crate::News;

/// The decisions file, open for additions.
pub struct DecisionsFile {
    path: PathBuf,
    document: DocumentMut,
}

impl DecisionsFile {
    /// The file need not exist yet.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let text = if path.exists() { files::read_text(path)? } else { String::new() };
        let document = text.parse().map_err(|error| FileError::new(path, error))?;
        Ok(Self { path: path.to_owned(), document })
    }

    pub fn decide_match(&mut self, old: &str, new: &str, accept: bool) {
        if accept {
            self.table("renames")[old] = toml_edit::value(new);
        } else {
            append(&mut self.document["not_renames"], Array::from_iter([old, new]).into());
        }
    }

    pub fn decide_news(&mut self, news: &News, accept: bool) {
        let (list, entry) = news.entry();
        let rejected = self.document.get_mut("rejected").and_then(Item::as_table_like_mut);
        if let Some(earlier) = rejected.and_then(|table| table.get_mut(list)?.as_array_mut()) {
            earlier.retain(|value| value.as_str() != Some(&entry));
        }
        let slot = match news {
            // The remedy for an unwanted step is a repair without it.
            News::Inserted { .. } if !accept => &mut self.document["never_insert"],
            _ => &mut self.table(if accept { "accepted" } else { "rejected" })[list],
        };
        append(slot, entry.into());
    }

    pub fn save(&self) -> Result<(), FileError> {
        files::write_atomically(&self.path, |out| write!(out, "{}", self.document))
    }

    fn table(&mut self, name: &str) -> &mut Item {
        self.document[name].or_insert(toml_edit::table())
    }
}

/// Adds to a list, one entry a line so that the file merges well.
fn append(slot: &mut Item, value: Value) {
    if let Some(list) = slot.or_insert(toml_edit::value(Array::new())).as_array_mut() {
        // What follows the last comma may be a comment on the entry before it.
        let comment = list.trailing().as_str().unwrap_or_default().trim_end().to_owned();
        list.push_formatted(value.decorated(format!("{comment}\n    "), ""));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
}
