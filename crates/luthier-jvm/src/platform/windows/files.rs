//! What the cache of archives needs from the file system. No archive is made yet.

use std::fs::File;
use std::io;
use std::path::Path;

pub fn change_stamp(_path: &Path) -> Option<u64> {
    None
}

pub fn try_lock(_path: &Path) -> io::Result<File> {
    super::unsupported()
}
