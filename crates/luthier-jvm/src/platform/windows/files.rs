//! What the cache of archives and the footprints need from the file system.

use std::fs::File;
use std::io;
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::time::SystemTime;

pub const VOLATILE_FOLDERS: &[&str] = &[];

/// A copy keeps the date of its original, but has a time of creation of its own.
pub fn changed_at(path: &Path) -> Option<SystemTime> {
    let file = path.metadata().ok()?;
    file.modified().ok().max(file.created().ok())
}

/// A build may write a file anew and give it its old date and size, so this reads it too. A file as
/// large as the JDK's modules is not, as each launch would.
pub fn change_stamp(path: &Path) -> Option<(u64, u64, Option<u32>)> {
    const MOST_BYTES_READ: u64 = 32 << 20;
    let file = path.metadata().ok()?;
    let content = (file.len() <= MOST_BYTES_READ).then(|| std::fs::read(path).ok()).flatten();
    Some((file.last_write_time(), file.len(), content.map(|bytes| crc32fast::hash(&bytes))))
}

pub fn try_lock(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).share_mode(0).open(path)
}
