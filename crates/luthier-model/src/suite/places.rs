//! Where the tests that people have written stand, for the messages about them.

use std::collections::HashMap;
use std::path::Path;

use super::document::is_toml;

/// The file and line of each test of a TOML file, by the test's name.
#[derive(Debug, Default)]
pub struct Places(HashMap<String, String>);

pub(super) fn in_words(file: &Path, line: usize) -> String {
    format!("{}, line {line}", file.display())
}

impl Places {
    /// A test in JSON Lines is left out: nobody edits those, and there may be a million.
    pub(super) fn add(&mut self, name: &str, file: &Path, line: usize) {
        if is_toml(file) {
            self.0.insert(name.to_owned(), in_words(file, line));
        }
    }

    pub fn of(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }
}
