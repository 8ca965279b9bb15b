//! The files that an app writes into its fresh home, as far as a person would call them documents.
//! Settings and logs are written whenever the app sees fit, and so say nothing about a step.

use std::collections::HashMap;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use luthier_model::separators::with_slashes;
use walkdir::{DirEntry, WalkDir};

use crate::platform;

/// The home is read around each step of a rip, and an initial state may fill it.
const MOST_FILES: usize = 500;
const DEEPEST: usize = 3;

/// The most bytes that an expectation reads.
const LARGEST: u64 = 64 << 20;

/// When each was last seen to be written.
#[derive(Default)]
pub struct Documents(HashMap<PathBuf, SystemTime>);

fn may_be_a_document(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    let is_kept_on_the_side =
        |part| matches!(part, "log" | "logs" | "lck" | "lock" | "tmp" | "cache");
    entry.depth() == 0 || !platform::is_hidden(&name) && !name.split('.').any(is_kept_on_the_side)
}

/// Any file of a home, if it is there. The app is not trusted with the host's rights, so a link
/// that leaves the home is not followed.
pub fn read(home: &Path, path: &str) -> Result<Option<Vec<u8>>, String> {
    let file = home.join(path);
    let unreadable = |why| format!("the file cannot be read: {why}");
    match file.symlink_metadata() {
        Err(why) if why.kind() == ErrorKind::NotFound => return Ok(None),
        other => other.map_err(unreadable)?,
    };
    let real = file.canonicalize().map_err(unreadable)?;
    if !real.starts_with(home.canonicalize().map_err(unreadable)?) {
        return Err("it is a link that leads out of the app's home".into());
    } else if !real.is_file() {
        return Err("it is a folder or a device, and no file".into());
    }
    let mut bytes = Vec::new();
    let mut start = File::open(real).map_err(unreadable)?.take(LARGEST + 1);
    match start.read_to_end(&mut bytes).map_err(unreadable)? as u64 > LARGEST {
        true => Err(format!("the file has more than {} MB, too much to read", LARGEST >> 20)),
        false => Ok(Some(bytes)),
    }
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
                let own = file.path().strip_prefix(home).unwrap_or(file.path());
                written.push(format!("~/{}", with_slashes(own)));
            }
        }
        written
    }
}
