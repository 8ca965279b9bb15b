//! What the cache of archives and the footprints need from the file system. No archive is made yet.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::SystemTime;

pub const VOLATILE_FOLDERS: &[&str] = &[];

pub fn changed_at(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

pub fn change_stamp(_path: &Path) -> Option<u64> {
    None
}

pub fn try_lock(_path: &Path) -> io::Result<File> {
    super::unsupported()
}
