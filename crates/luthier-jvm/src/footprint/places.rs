//! Names for files that still fit when the app's classes, or its whole checkout, lie elsewhere.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use luthier_model::separators::with_slashes;
use path_clean::PathClean;

use super::storage::{Location, MANIFEST, Storage};

/// The first release of Java that looks for its own version of a class in a jar.
const FIRST_VERSIONED_RELEASE: u32 = 9;

/// Where a place's path starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Anchor {
    /// In any jar or folder of the class path.
    ClassPath,
    /// In the app's working directory, unless it is absolute.
    Directory,
    /// At the first jar or folder of the class path.
    Code,
}

impl Anchor {
    pub fn word(self) -> &'static str {
        match self {
            Self::ClassPath => "class path",
            Self::Directory => "file",
            Self::Code => "beside the code",
        }
    }

    pub fn of_word(word: &str) -> Option<Self> {
        [Self::ClassPath, Self::Directory, Self::Code].into_iter().find(|own| own.word() == word)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub anchor: Anchor,
    pub path: String,
    /// Where the path leads to an archive that is not on the class path.
    pub entry: Option<String>,
}

impl Place {
    pub fn on_the_class_path(name: &str) -> Self {
        Self { anchor: Anchor::ClassPath, path: name.to_owned(), entry: None }
    }

    pub fn name(&self) -> &str {
        self.entry.as_deref().unwrap_or(&self.path)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = &self.path;
        if let Some(entry) = self.entry.as_ref().filter(|entry| !entry.is_empty()) {
            write!(f, "{entry} in ")?;
        }
        match self.anchor {
            Anchor::ClassPath if path.is_empty() => write!(f, "the class path"),
            Anchor::ClassPath => write!(f, "the resource {path}"),
            Anchor::Directory if path.is_empty() => write!(f, "the working directory"),
            Anchor::Directory => write!(f, "the file {path}"),
            Anchor::Code => {
                write!(f, "the file {} beside the app", path.strip_prefix("../").unwrap_or(path))
            }
        }
    }
}

/// Where one release's files are.
pub struct Places {
    pub storage: Storage,
    directory: PathBuf,
    /// Behind any links.
    roots: Vec<PathBuf>,
    java_release: u32,
}

fn behind_links(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.clean())
}

impl Places {
    pub fn new(directory: PathBuf, roots: &[PathBuf], java_release: u32) -> Self {
        let roots = roots.iter().map(|root| behind_links(&directory.join(root)));
        let roots = Vec::from_iter(indexmap::IndexSet::<PathBuf>::from_iter(roots));
        Self { storage: Storage::default(), directory, roots, java_release }
    }

    pub fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    pub fn is_a_root(&self, path: &Path) -> bool {
        let path = self.directory.join(path);
        self.roots.contains(&path) || self.roots.contains(&behind_links(&path))
    }

    /// An app may find a file in its own installation by its working directory or by where its
    /// code lies. Such a file has both names, and must stay the same under each.
    pub fn names_of(&self, Location { file, entry }: &Location) -> Vec<Place> {
        if self.is_a_root(file) {
            return vec![Place::on_the_class_path(entry.as_deref().unwrap_or_default())];
        }
        let clean = file.clean();
        let in_a_root = self.roots.iter().find_map(|root| clean.strip_prefix(root).ok());
        if let Some(name) = in_a_root.filter(|_| entry.is_none()) {
            return vec![Place::on_the_class_path(&with_slashes(name))];
        }
        let place =
            |anchor, path: &Path| Place { anchor, path: with_slashes(path), entry: entry.clone() };
        let mut names =
            vec![place(Anchor::Directory, file.strip_prefix(&self.directory).unwrap_or(file))];
        if let Some(code) = self.roots.first() {
            // The code is often in a folder of its own, such as lib/.
            let installation = code.ancestors().take(3).filter(|it| it.parent().is_some()).last();
            if installation.is_some_and(|folder| clean.starts_with(folder)) {
                names.extend(pathdiff::diff_paths(&clean, code).map(|it| place(Anchor::Code, &it)));
            }
        }
        names
    }

    /// Wherever it could be.
    pub fn locations_of(&self, Place { anchor, path, entry }: &Place) -> Vec<Location> {
        let at = |file: PathBuf| Location { file, entry: entry.clone() };
        match anchor {
            Anchor::ClassPath => {
                self.roots.iter().map(|root| Location::within(root, path)).collect()
            }
            Anchor::Directory => vec![at(self.directory.join(path))],
            Anchor::Code => {
                self.roots.first().map(|code| at(code.join(path).clean())).into_iter().collect()
            }
        }
    }

    /// Where it is, with each copy on the class path.
    pub fn copies_of(&self, place: &Place) -> io::Result<Vec<Location>> {
        let mut copies = Vec::new();
        for location in self.locations_of(place) {
            if self.storage.kind(&location)?.is_some() {
                copies.push(location);
            }
        }
        Ok(copies)
    }

    /// The copy of a class that Java loads.
    pub fn class_at(&self, place: &Place) -> io::Result<Option<Location>> {
        let Some(first) = self.copies_of(place)?.into_iter().next() else { return Ok(None) };
        for release in (FIRST_VERSIONED_RELEASE..=self.java_release).rev() {
            let Some(name) = &first.entry else { break };
            let name = format!("META-INF/versions/{release}/{name}");
            let versioned = Location::entry(first.file.clone(), &name);
            if self.storage.kind(&versioned)?.is_some() && self.has_versions(&first.file)? {
                return Ok(Some(versioned));
            }
        }
        Ok(Some(first))
    }

    fn has_versions(&self, jar: &Path) -> io::Result<bool> {
        Ok(self.manifest_of(jar)?.to_lowercase().contains("multi-release: true"))
    }

    /// With each attribute on one line. Empty if there is none.
    pub fn manifest_of(&self, root: &Path) -> io::Result<String> {
        let bytes = self.storage.read(&Location::within(root, MANIFEST))?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&bytes).replace('\r', "").replace("\n ", ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_the_installation_is_looked_for_beside_the_next_release_too() {
        let release = |folder: &str| {
            Places::new("/work".into(), &[format!("/apps/{folder}/lib/app.jar").into()], 17)
        };
        let found_again = |file: &str| {
            let names = release("v1").names_of(&Location::file(file.into()));
            let locations = names.iter().flat_map(|name| release("v2").locations_of(name));
            Vec::from_iter(locations.map(|location| with_slashes(&location.file)))
        };
        assert_eq!(found_again("/apps/v1/rates.csv"), ["/apps/v1/rates.csv", "/apps/v2/rates.csv"]);
        assert_eq!(found_again("/etc/rates.csv"), ["/etc/rates.csv"]);
        assert_eq!(found_again("/apps/v1/lib/app.jar"), ["/apps/v2/lib/app.jar"]);
    }
}
