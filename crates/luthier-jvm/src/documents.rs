//! The files that an app writes into its fresh home, as far as a person would call them documents.
//! Settings and logs are written whenever the app sees fit, and so say nothing about a step.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// The home is read around each step of a rip, and an initial state may fill it.
const MOST_FILES: usize = 500;
const DEEPEST: usize = 3;

/// When each was last seen to be written.
#[derive(Default)]
pub struct Documents(HashMap<PathBuf, SystemTime>);

fn may_be_a_document(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    let is_kept_on_the_side =
        |part| matches!(part, "log" | "logs" | "lck" | "lock" | "tmp" | "cache");
    entry.depth() == 0 || !name.starts_with('.') && !name.split('.').any(is_kept_on_the_side)
}

impl Documents {
    /// Those written since the last call, such as `~/notes.txt`.
    pub fn take_written(&mut self, home: &Path) -> Vec<String> {
        let all = WalkDir::new(home).max_depth(DEEPEST).sort_by_file_name().into_iter();
        let entries = all.filter_entry(may_be_a_document).flatten().take(MOST_FILES);
        let mut written = Vec::new();
        for file in entries.filter(|entry| entry.file_type().is_file()) {
            let Some(time) = file.metadata().ok().and_then(|about| about.modified().ok()) else {
                continue;
            };
            if self.0.insert(file.path().to_owned(), time) != Some(time) {
                written.extend(
                    file.path().strip_prefix(home).map(|own| format!("~/{}", own.display())),
                );
            }
        }
        written
    }
}
