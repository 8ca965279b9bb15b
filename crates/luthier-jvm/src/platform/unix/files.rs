//! What the cache of archives and the footprints need from the file system.

use std::fs::File;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rustix::fs::{FlockOperation, flock};

/// Their files tell of the moment, and nothing of a release.
pub const VOLATILE_FOLDERS: &[&str] = &["/dev", "/proc", "/sys"];

/// When a file last changed, whatever date it was then given.
pub fn changed_at(path: &Path) -> Option<SystemTime> {
    let (_, seconds, nanos) = change_stamp(path)?;
    Some(SystemTime::UNIX_EPOCH + Duration::new(seconds.try_into().ok()?, nanos.try_into().ok()?))
}

/// Changes whenever the file does, whatever date it is then given.
pub fn change_stamp(path: &Path) -> Option<(u64, i64, i64)> {
    path.metadata().ok().map(|file| (file.ino(), file.ctime(), file.ctime_nsec()))
}

/// Creates a file and locks it until the result is dropped. Fails if another process holds it.
pub fn try_lock(path: &Path) -> io::Result<File> {
    let file = File::create(path)?;
    flock(&file, FlockOperation::NonBlockingLockExclusive)?;
    Ok(file)
}
