//! Adds decisions to their file, and leaves the user's comments and order as they are.

use std::path::{Path, PathBuf};

use luthier_model::{FileError, files};
use toml_edit::{Array, DocumentMut, Item, Value};

use crate::{Decisions, News};

enum Decision {
    Match { old: String, new: String, accept: bool },
    News { news: News, accept: bool },
}

/// The decisions file, and what is yet to be added to it.
pub struct DecisionsFile {
    path: PathBuf,
    digest_of_old: String,
    unsaved: Vec<Decision>,
}

impl DecisionsFile {
    /// The file need not exist yet.
    pub fn new(path: &Path, digest_of_old: String) -> Self {
        Self { path: path.to_owned(), digest_of_old, unsaved: Vec::new() }
    }

    pub fn decide_match(&mut self, old: &str, new: &str, accept: bool) {
        self.unsaved.push(Decision::Match { old: old.to_owned(), new: new.to_owned(), accept });
    }

    pub fn decide_news(&mut self, news: &News, accept: bool) {
        self.unsaved.push(Decision::News { news: news.clone(), accept });
    }

    /// Reads the file only now, as the user may have edited it while a question was open.
    pub fn save(&mut self) -> Result<(), FileError> {
        let path = &self.path;
        let text = if path.exists() { files::read_text(path)? } else { String::new() };
        files::parse_toml::<Decisions>(path, &text)?;
        let mut document: DocumentMut =
            text.parse().map_err(|error| FileError::new(path, error))?;
        for decision in self.unsaved.drain(..) {
            decision.add_to(&mut document, &self.digest_of_old);
        }
        files::write_atomically(path, |out| write!(out, "{document}"))
    }
}

impl Decision {
    fn add_to(self, document: &mut DocumentMut, digest_of_old: &str) {
        match self {
            Self::Match { old, new, accept: true } => {
                table(document, "renames")[&old] = toml_edit::value(new);
            }
            Self::Match { old, new, accept: false } => {
                append(&mut document["not_renames"], Array::from_iter([old, new]).into());
            }
            Self::News { news, accept } => {
                add_news(document, &news, accept);
                if accept && let Some(entry) = news.of_this_release() {
                    append(&mut table(document, "accepted_against")[digest_of_old], entry.into());
                }
            }
        }
    }
}

fn add_news(document: &mut DocumentMut, news: &News, accept: bool) {
    let (list, entry) = news.entry();
    let rejected = document.get_mut("rejected").and_then(Item::as_table_like_mut);
    if let Some(earlier) = rejected.and_then(|table| table.get_mut(list)?.as_array_mut()) {
        earlier.retain(|value| value.as_str() != Some(&entry));
    }
    let slot = match news {
        // The remedy for an unwanted step is a repair without it.
        News::Inserted { .. } if !accept => &mut document["never_insert"],
        _ => &mut table(document, if accept { "accepted" } else { "rejected" })[list],
    };
    append(slot, entry.into());
}

fn table<'d>(document: &'d mut DocumentMut, name: &str) -> &'d mut Item {
    document[name].or_insert(toml_edit::table())
}

/// Adds to a list, one entry a line so that the file merges well.
fn append(slot: &mut Item, value: Value) {
    if let Some(list) = slot.or_insert(toml_edit::value(Array::new())).as_array_mut() {
        if value.is_str() && list.iter().any(|other| other.as_str() == value.as_str()) {
            return;
        }
        // What follows the last comma may be a comment on the entry before it.
        let comment = list.trailing().as_str().unwrap_or_default().trim_end().to_owned();
        list.push_formatted(value.decorated(format!("{comment}\n    "), ""));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
}
