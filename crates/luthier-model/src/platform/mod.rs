//! The little about files and shells that depends on the operating system, with a file for each.
//!
//! What it takes to start an app is in `luthier-jvm/src/platform`.

#[cfg(unix)]
mod unix;
#[cfg(unix)]
use unix as system;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
use windows as system;

pub use system::{copy_rights, create_draft, lock_folder, quoted};
