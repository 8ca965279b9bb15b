//! The one folder in which a command keeps all its temporary files. It goes even after `kill -9`.
//!
//! It lies in a hidden folder with a fixed name, so an app that lists the system's temporary folder
//! sees the same whichever launches are running.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::fs::{FlockOperation, flock};
use rustix::process::geteuid;
use tempfile::TempDir;

use crate::platform::random_names::PREFIX;

const PRIVATE: u32 = 0o700;

/// Its input closes when the host dies. An app may go on writing for a moment after that.
const JANITOR: &str = r#"read -r _; rm -rf "$1"; rmdir "$2"; sleep 1; rm -rf "$1"; rmdir "$2""#;

/// Removed when dropped.
pub struct Scratch {
    path: PathBuf,
    janitor: Child,
    /// Tells later commands that this folder is in use.
    _lock: File,
}

impl Scratch {
    pub fn create() -> io::Result<Self> {
        let temp = std::env::temp_dir();
        Self::create_in(&temp).map_err(|why| {
            let temp = temp.display();
            io::Error::other(format!("cannot make a folder in {temp} ({why}); set TMPDIR"))
        })
    }

    fn create_in(temp: &Path) -> io::Result<Self> {
        let around = temp.canonicalize()?.join(format!(".luthier.{}", geteuid().as_raw()));
        let folder = loop {
            let made = DirBuilder::new().mode(PRIVATE).create(&around);
            made.or_else(|e| if e.kind() == ErrorKind::AlreadyExists { Ok(()) } else { Err(e) })?;
            match require_own(&around).and_then(|()| private_folder_in(&around)) {
                // Another command has just ended, and removed what it took for empty.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                other => break other?,
            }
        };
        remove_abandoned(&around);
        let lock = lock(folder.path())?;
        let janitor = Command::new("/bin/sh")
            .args(["-c", JANITOR, "luthier-janitor"])
            .args([folder.path(), &around])
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        Ok(Self { path: folder.keep(), janitor, _lock: lock })
    }

    /// A new folder within this one.
    pub fn folder(&self) -> io::Result<TempDir> {
        private_folder_in(&self.path)
    }

    /// The folder that holds those of all this user's commands.
    pub(in crate::platform) fn around(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
        let _ = fs::remove_dir(self.around());
        let _ = self.janitor.kill();
        let _ = self.janitor.wait();
    }
}

fn private_folder_in(parent: &Path) -> io::Result<TempDir> {
    let permissions = Permissions::from_mode(PRIVATE);
    tempfile::Builder::new().prefix(PREFIX).permissions(permissions).tempdir_in(parent)
}

/// Anyone can take a fixed name in `/tmp` first.
fn require_own(folder: &Path) -> io::Result<()> {
    let found = folder.symlink_metadata()?;
    if found.is_dir() && found.uid() == geteuid().as_raw() {
        return Ok(());
    }
    Err(io::Error::other(format!("{} is not a folder of yours", folder.display())))
}

/// By machine, as not every shared file system shows one machine the locks of another.
fn lock_file(folder: &Path) -> PathBuf {
    folder.join(format!("lock.{}", sysinfo::System::host_name().unwrap_or_default()))
}

/// The file gets its name only once it is locked, so no live folder ever looks abandoned.
fn lock(folder: &Path) -> io::Result<File> {
    let file = tempfile::NamedTempFile::new_in(folder)?;
    match flock(&file, FlockOperation::NonBlockingLockExclusive) {
        Ok(()) => Ok(file.persist(lock_file(folder))?),
        Err(_no_locks_here) => Ok(file.into_file()),
    }
}

/// What is left when a janitor is killed along with its host, as at the end of a CI job.
fn remove_abandoned(around: &Path) {
    for folder in fs::read_dir(around).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let lock = File::options().write(true).open(lock_file(&folder));
        if lock.is_ok_and(|lock| flock(lock, FlockOperation::NonBlockingLockExclusive).is_ok()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abandoned_folder_is_removed_a_live_one_stays_and_the_last_leaves_nothing() {
        let temp = tempfile::tempdir().unwrap();
        let live = Scratch::create_in(temp.path()).unwrap();
        let abandoned = live.around().join("abandoned");
        fs::create_dir(&abandoned).unwrap();
        fs::write(lock_file(&abandoned), "").unwrap();

        drop(Scratch::create_in(temp.path()).unwrap());
        assert!(live.path.exists() && !abandoned.exists());
        drop(live);
        assert_eq!(fs::read_dir(temp.path()).unwrap().count(), 0);
    }
}
