//! A file inherits its rights from its folder, and is locked by not being shared.

use std::fs::{File, Metadata};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const ERROR_SHARING_VIOLATION: i32 = 32;

/// Windows cannot lock a folder, so this file in it stands in.
const LOCK_FILE: &str = ".luthier-lock";
const LOCK_POLL: Duration = Duration::from_millis(50);

pub fn create_draft(folder: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(folder)
}

pub fn copy_rights(_old: &Metadata, _new: &File) {}

pub fn lock_folder(folder: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).share_mode(0);
    loop {
        match options.open(folder.join(LOCK_FILE)) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                std::thread::sleep(LOCK_POLL);
            }
            result => return result,
        }
    }
}

/// One word for PowerShell, to which a typographic apostrophe is a quote too.
pub fn quoted(text: &str) -> String {
    let is_a_quote = |c: char| matches!(c, '\'' | '\u{2018}'..='\u{201b}');
    let doubled =
        text.chars().flat_map(|c| std::iter::repeat_n(c, if is_a_quote(c) { 2 } else { 1 }));
    format!("'{}'", String::from_iter(doubled))
}
