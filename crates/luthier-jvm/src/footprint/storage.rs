//! Files and the entries of archives, read alike.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

pub const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// Anything larger cannot be traced.
const MOST_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub file: PathBuf,
    /// Where the file is an archive. Empty for the archive as a whole.
    pub entry: Option<String>,
}

impl Location {
    pub fn file(file: PathBuf) -> Self {
        Self { file, entry: None }
    }

    pub fn entry(archive: PathBuf, name: &str) -> Self {
        Self { file: archive, entry: Some(name.to_owned()) }
    }

    /// In a jar or in a folder.
    pub fn within(root: &Path, name: &str) -> Self {
        if root.is_dir() { Self::file(root.join(name)) } else { Self::entry(root.into(), name) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
}

type Archive = ZipArchive<BufReader<File>>;

/// Keeps each archive open. An error means that something is there, and cannot be read.
#[derive(Default)]
pub struct Storage(RefCell<HashMap<PathBuf, Archive>>);

fn read_whole(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        true => Err(io::Error::other(format!("it is over {} MiB", MOST_BYTES >> 20))),
        false => Ok(bytes),
    }
}

impl Storage {
    /// `None` if there is no such file.
    fn in_archive<T>(
        &self,
        file: &Path,
        work: impl FnOnce(&mut Archive) -> io::Result<Option<T>>,
    ) -> io::Result<Option<T>> {
        match self.0.borrow_mut().entry(file.to_owned()) {
            Entry::Occupied(open) => work(open.into_mut()),
            Entry::Vacant(_) if !file.is_file() => Ok(None),
            Entry::Vacant(slot) => {
                work(slot.insert(ZipArchive::new(BufReader::new(File::open(file)?))?))
            }
        }
    }

    pub fn kind(&self, Location { file, entry }: &Location) -> io::Result<Option<Kind>> {
        let Some(name) = entry else {
            let kind = |found: fs::Metadata| if found.is_dir() { Kind::Folder } else { Kind::File };
            return Ok(file.metadata().ok().map(kind));
        };
        self.in_archive(file, |archive| {
            let folder = format!("{}/", name.trim_end_matches('/'));
            let as_folder = archive.index_for_name(&folder).map(|_| Kind::Folder);
            Ok(as_folder.or(archive.index_for_name(name).map(|_| Kind::File)))
        })
    }

    pub fn read(&self, Location { file, entry }: &Location) -> io::Result<Option<Vec<u8>>> {
        match entry.as_deref() {
            None | Some("") if file.is_file() => read_whole(File::open(file)?).map(Some),
            None | Some("") => Ok(None),
            Some(name) => self.in_archive(file, |archive| {
                let index = archive.index_for_name(name);
                index.map(|index| read_whole(archive.by_index(index)?)).transpose()
            }),
        }
    }

    /// The sorted names in a folder, or all those in an archive.
    pub fn list(&self, Location { file, entry }: &Location) -> io::Result<Vec<String>> {
        let mut names: Vec<String> = match entry {
            Some(_) => self
                .in_archive(file, |archive| {
                    Ok(Some(archive.file_names().map(str::to_owned).collect()))
                })?
                .unwrap_or_default(),
            None if file.is_dir() => fs::read_dir(file)?
                .map(|found| Ok(found?.file_name().to_string_lossy().into_owned()))
                .collect::<io::Result<_>>()?,
            None => Vec::new(),
        };
        names.sort();
        Ok(names)
    }
}
