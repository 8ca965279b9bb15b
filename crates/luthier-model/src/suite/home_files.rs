//! The files that a test puts into the app's fresh home.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Test;
use crate::digest::Digester;
use crate::files;
use crate::separators::with_slashes;

/// By the place in the home. In a loaded test, the path of each source is absolute.
pub type HomeFiles = BTreeMap<String, FileSource>;

/// What a file in the home is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "each of `files` is the path of a file to copy, or a table with only `text`")]
pub enum FileSource {
    /// A file or folder to copy, by its path from the folder of the suite's file.
    Copy(String),
    /// The whole text of the file.
    Text { text: String },
}

impl FileSource {
    pub(super) fn text_mut(&mut self) -> &mut String {
        let (Self::Copy(text) | Self::Text { text }) = self;
        text
    }
}

/// Checks the places, and makes the paths absolute that a suite's `file` has written.
pub(super) fn located(written: HomeFiles, file: &Path) -> Result<HomeFiles, String> {
    let mut all = HomeFiles::new();
    for (place, mut source) in written {
        let inner = Path::new(place.strip_prefix("~/").unwrap_or(&place));
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if place.is_empty() || place == "~" || !inner.components().all(is_inside) {
            return Err(format!(
                "in `files`, \"{place}\" must be a path inside the home, such as \"notes/a.txt\""
            ));
        }
        if let FileSource::Copy(path) = &mut source {
            if path.is_empty() {
                return Err(format!(
                    "in `files`, \"{place}\" has an empty path; for an empty file, give `text`"
                ));
            }
            let joined = folder_of(file).join(&*path);
            *path = with_slashes(&dunce::canonicalize(&joined).unwrap_or(joined));
        }
        if all.insert(with_slashes(inner), source).is_some() {
            return Err(format!("`files` has \"{}\" twice; remove one", inner.display()));
        }
    }
    Ok(all)
}

/// Absolute, and behind any links if it exists.
fn folder_of(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let folder = file.parent().unwrap_or(&file);
    let real = |known: &Path| {
        Some(dunce::canonicalize(known).ok()?.join(folder.strip_prefix(known).ok()?))
    };
    folder.ancestors().find_map(real).unwrap_or_else(|| folder.to_owned())
}

impl Test {
    /// `None` if it copies no file.
    fn with_sources(&self, changed: impl Fn(&Path) -> String) -> Option<Self> {
        let (mut settings, mut has_any) = (self.settings(), false);
        for source in settings.files.values_mut() {
            if let FileSource::Copy(path) = source {
                *path = changed(Path::new(path));
                has_any = true;
            }
        }
        has_any.then(|| self.clone().with_settings(&settings))
    }

    /// The test as `file` must have it to mean the same sources, if that is another.
    pub(super) fn as_written_in(&self, file: &Path) -> Option<Self> {
        self.with_sources(|source| {
            let relative = pathdiff::diff_paths(source, folder_of(file));
            match with_slashes(relative.as_deref().unwrap_or(source)).as_str() {
                "" => ".".to_owned(),
                path => path.to_owned(),
            }
        })
    }

    /// The test with a digest of what each source holds in place of its path, which is the same
    /// in every checkout. `None` if it copies no file.
    pub fn with_digests_of_sources(&self) -> Option<Self> {
        self.with_sources(|source| {
            let mut digester = Digester::default();
            for file in files::within(source).unwrap_or_default() {
                digester
                    .add(file.strip_prefix(source).unwrap_or(&file).as_os_str().as_encoded_bytes());
                digester.add_file(&file);
            }
            digester.finish()
        })
    }
}
