//! What is particular to Linux. Another system needs its own version of this module alone.

mod display;
mod sandbox;
mod supervisor;

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::fs::{CWD, Mode, mkfifoat};

pub use display::Display;
pub use sandbox::Sandbox;
pub use supervisor::{SUPERVISE, supervise, supervised};

pub fn make_fifo(path: &Path) -> io::Result<()> {
    Ok(mkfifoat(CWD, path, Mode::RUSR | Mode::WUSR)?)
}

/// A temporary folder that no other user can enter.
pub fn private_temp_dir() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("luthier-").permissions(Permissions::from_mode(0o700)).tempdir()
}
