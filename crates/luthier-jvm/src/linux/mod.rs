//! What is particular to Linux. Another system needs its own version of this module alone.

mod display;
mod sandbox;
mod scratch;
mod seccomp;
mod socket_guard;
mod supervisor;
mod xvfb;

use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::{CWD, Mode, mkfifoat};

pub use display::Display;
pub use sandbox::Sandbox;
pub use scratch::Scratch;
pub use supervisor::{SUPERVISE, supervise, supervised};

pub fn make_fifo(path: &Path) -> io::Result<()> {
    Ok(mkfifoat(CWD, path, Mode::RUSR | Mode::WUSR)?)
}

/// Changes whenever the file does, whatever date it is then given.
pub fn change_stamp(path: &Path) -> Option<(u64, i64, i64)> {
    path.metadata().ok().map(|file| (file.ino(), file.ctime(), file.ctime_nsec()))
}
