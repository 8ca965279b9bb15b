//! The one folder in which a command keeps all its temporary files. It goes even if the host is
//! killed. The user's temp folder is private already.

use std::fs::{self, File};
use std::io;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::files::try_lock;
use crate::platform::SUPERVISE;
use crate::platform::random_names::PREFIX;

/// In place of a program, this makes the supervisor call [`sweep`].
pub(super) const SWEEP: &str = "--sweep";

const AROUND: &str = ".luthier";
const LOCK: &str = "lock";

/// A file cannot be removed while a process that is being ended, or a virus scanner, has it open.
const TRIES: usize = 50;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// Removed when dropped.
pub struct Scratch {
    path: PathBuf,
    janitor: Child,
    /// Tells later commands that this folder is in use.
    lock: Option<File>,
}

impl Scratch {
    pub fn create() -> io::Result<Self> {
        let temp = std::env::temp_dir();
        Self::create_in(&temp).map_err(|why| {
            let temp = temp.display();
            io::Error::other(format!("cannot make a folder in {temp} ({why}); set TEMP and TMP"))
        })
    }

    fn create_in(temp: &Path) -> io::Result<Self> {
        let around = dunce::canonicalize(temp)?.join(AROUND);
        remove_abandoned(&around);
        let create = || fs::create_dir_all(&around).and_then(|()| folder_in(&around));
        // A command that ends just now may take the empty folder away.
        let folder = create().or_else(|_| create())?;
        let lock = Some(try_lock(&folder.path().join(LOCK))?);
        let janitor = Command::new(std::env::current_exe()?)
            .args([SUPERVISE.as_ref(), SWEEP.as_ref(), folder.path()])
            .current_dir(temp)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .creation_flags(CREATE_NO_WINDOW)
            .spawn()?;
        Ok(Self { path: folder.keep(), janitor, lock })
    }

    pub fn folder(&self) -> io::Result<TempDir> {
        folder_in(&self.path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.lock = None;
        remove(&self.path);
        let _ = self.janitor.kill();
        let _ = self.janitor.wait();
    }
}

fn folder_in(parent: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)
}

fn remove(folder: &Path) {
    for _ in 0..TRIES {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            break;
        }
        std::thread::sleep(BETWEEN_TRIES);
    }
    // The folder around it stays while another command has one in it.
    let _ = folder.parent().map(fs::remove_dir);
}

/// Removes the folder when standard input closes, as it does when the host dies.
pub(super) fn sweep(folder: &Path) {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    remove(folder);
}

/// What is left when a janitor is killed along with its host. A folder with no lock yet is new.
fn remove_abandoned(around: &Path) {
    for folder in fs::read_dir(around).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if File::open(folder.join(LOCK)).is_ok() {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
