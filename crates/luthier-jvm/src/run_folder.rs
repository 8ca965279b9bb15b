//! The folder of one launch: a fresh home, a temp folder, the agent and its channels.

use std::path::{Path, PathBuf};
use std::{fs, io};

use luthier_model::{FileSource, HomeFiles};
use tempfile::TempDir;

use crate::InitialState;
use crate::platform::{CACHE_FOLDERS, Display, Scratch};

pub const AGENT_JAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/agent.jar"));

pub const HOME: &str = "home";
pub const TEMP: &str = "tmp";
pub const CHANNELS: &str = "channels";
pub const AGENT: &str = "agent.jar";
pub const CLASS_LIST: &str = "classes.txt";
pub const COVERAGE: &str = "jacoco.exec";

/// Where in the fresh home Java keeps its preferences, or else the agent does.
const PREFERENCE_FOLDERS: [&str; 2] = [".java/.userPrefs", ".systemPrefs"];

/// Removed when dropped.
pub struct RunFolder(TempDir);

impl RunFolder {
    pub fn create(scratch: &Scratch, state: &InitialState, display: &Display) -> io::Result<Self> {
        let folder = Self(scratch.folder()?);
        for name in [HOME, TEMP, CHANNELS] {
            fs::create_dir(folder.join(name))?;
        }
        fs::write(folder.join(AGENT), AGENT_JAR)?;
        display.grant_access(folder.path())?;
        folder.copy_files_of(state)?;
        Ok(folder)
    }

    fn copy_files_of(&self, state: &InitialState) -> io::Result<()> {
        state.files.iter().try_for_each(|(place, source)| {
            copy(source, &self.join(HOME).join(place))
                .map_err(|e| io::Error::other(format!("cannot copy {}: {e}", source.display())))
        })
    }

    /// Adds a test's own files, in place of any that the state has put there.
    pub fn add(&self, files: &HomeFiles) -> io::Result<()> {
        files.iter().try_for_each(|(place, source)| {
            let target = self.join(HOME).join(place);
            let written = match source {
                FileSource::Copy(path) => copy(Path::new(path), &target),
                FileSource::Text { text } => fs::create_dir_all(target.parent().unwrap_or(&target))
                    .and_then(|()| fs::write(&target, text)),
            };
            written.map_err(|e| io::Error::other(format!("cannot make the test's ~/{place}: {e}")))
        })
    }

    /// The paths start in this folder.
    pub fn add_folders(&self, folders: &[PathBuf]) -> io::Result<()> {
        folders.iter().try_for_each(|folder| fs::create_dir_all(self.path().join(folder)))
    }

    /// Makes the home and the temp folder fresh again, for a JVM that stays.
    pub fn renew(&self, state: &InitialState) -> io::Result<()> {
        // Java makes the folders of its preferences only once.
        let kept = PREFERENCE_FOLDERS.iter().map(|name| self.join(HOME).join(name));
        let kept = Vec::from_iter(kept.filter(|folder| folder.exists()));
        let caches = Vec::from_iter(CACHE_FOLDERS.iter().map(|name| self.join(HOME).join(name)));
        for folder in [HOME, TEMP].map(|name| self.join(name)) {
            remove_all_but(&folder, &caches)?;
            fs::create_dir_all(&folder)?;
        }
        kept.iter().try_for_each(fs::create_dir_all)?;
        self.copy_files_of(state)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }
}

/// Writes the home of the run folder `folder` as `~`, and leaves out the folder's own path. The rest
/// of such a line gets `/` as its separator, so that it is the same on every system.
pub fn without_its_path(text: String, folder: &str, separator: char) -> String {
    let text = match separator {
        '/' => text,
        // Java also writes a path with slashes, as in a URL.
        _ => text.replace(&folder.replace(separator, "/"), folder),
    };
    if !text.contains(folder) {
        return text;
    }
    let mut parts = text.split(folder);
    let mut cleaned = parts.next().unwrap_or_default().to_owned();
    for rest in parts {
        let (line, others) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
        let line = line.replace(separator, "/");
        let in_the_home = line.strip_prefix('/').and_then(|path| path.strip_prefix(HOME));
        cleaned.extend([in_the_home.map_or("", |_| "~"), in_the_home.unwrap_or(&line), others]);
    }
    cleaned
}

/// Follows no link, as the app may have made it.
fn remove_all_but(path: &Path, kept: &[PathBuf]) -> io::Result<()> {
    if !path.symlink_metadata()?.is_dir() {
        fs::remove_file(path)
    } else if kept.iter().any(|folder| folder == path) {
        Ok(())
    } else if kept.iter().any(|folder| folder.starts_with(path)) {
        fs::read_dir(path)?.try_for_each(|entry| remove_all_but(&entry?.path(), kept))?;
        if fs::read_dir(path)?.next().is_none() { fs::remove_dir(path) } else { Ok(()) }
    } else {
        fs::remove_dir_all(path)
    }
}

fn copy(source: &Path, target: &Path) -> io::Result<()> {
    if !source.is_dir() {
        fs::create_dir_all(target.parent().unwrap_or(target))?;
        // Not `fs::copy`: the app must be able to save over the copy of a read-only file.
        return io::copy(&mut fs::File::open(source)?, &mut fs::File::create(target)?).map(drop);
    }
    fs::create_dir_all(target)?;
    fs::read_dir(source)?.try_for_each(|entry| {
        let entry = entry?;
        copy(&entry.path(), &target.join(entry.file_name()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_in_the_home_reads_the_same_on_every_system() {
        let cleaned =
            |text: &str, folder, separator| without_its_path(text.into(), folder, separator);
        assert_eq!(
            cleaned("in /own/x/home/a/b and /own/x/tmp", "/own/x", '/'),
            "in ~/a/b and /tmp"
        );
        let text = "a\\b C:\\x\\home\\a\\b and C:/x/tmp\nc\\d";
        assert_eq!(cleaned(text, "C:\\x", '\\'), "a\\b ~/a/b and /tmp\nc\\d");
    }

    #[test]
    fn a_kept_folder_stays_with_those_around_it_and_nothing_else_does() {
        let home = tempfile::tempdir().unwrap();
        let at = |name: &str| home.path().join(name);
        for file in ["java/fonts/list", "java/other/list", "cache/thumbnails/a", "notes/a"] {
            fs::create_dir_all(at(file).parent().unwrap()).unwrap();
            fs::write(at(file), "").unwrap();
        }
        remove_all_but(home.path(), &[at("java/fonts"), at("cache/fonts")]).unwrap();
        let left = walkdir::WalkDir::new(&home).min_depth(1).into_iter().flatten();
        let left = Vec::from_iter(left.map(walkdir::DirEntry::into_path));
        assert_eq!(left, ["java", "java/fonts", "java/fonts/list"].map(at));
    }
}
