//! What is particular to Linux. Another system needs its own version of this module alone.

mod display;
mod sandbox;
mod supervisor;

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use rustix::fs::{CWD, Mode, mkfifoat};

pub use display::Display;
pub use sandbox::Sandbox;
pub use supervisor::{SUPERVISE, supervise, supervised};

pub fn make_fifo(path: &Path) -> io::Result<()> {
    Ok(mkfifoat(CWD, path, Mode::RUSR | Mode::WUSR)?)
}

/// Changes whenever the file does, whatever date it is then given.
pub fn change_stamp(path: &Path) -> Option<(u64, i64, i64)> {
    path.metadata().ok().map(|file| (file.ino(), file.ctime(), file.ctime_nsec()))
}

/// A temporary folder that no other user can enter.
pub fn private_temp_dir() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("luthier-").permissions(Permissions::from_mode(0o700)).tempdir()
}
