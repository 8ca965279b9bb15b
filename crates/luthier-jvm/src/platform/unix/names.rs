//! How the system names files, programs and variables.

use std::path::{Path, PathBuf};

/// Whether a file in the home is kept out of a person's sight.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

/// The file that is run when a command starts with this path.
pub fn program_at(path: PathBuf) -> PathBuf {
    path
}

/// Where a JVM looks for a program before it tries the folders of `PATH`.
pub fn folders_with_programs(_java_home: &Path, _directory: &Path) -> Vec<PathBuf> {
    Vec::new()
}

/// Takes what follows `file:`, once it is decoded.
pub fn path_in_a_url(path: &str) -> PathBuf {
    path.into()
}

/// The same for all the spellings that name one variable of the environment.
pub fn variable_name(name: &str) -> String {
    name.to_owned()
}

/// A regular expression for all the spellings of an absolute path.
pub fn pattern_of_a_folder(folder: &Path) -> String {
    regex_lite::escape(folder.to_string_lossy().trim_end_matches('/'))
}
