//! Digests that are the same on every machine, by which runs are known to belong together.

use std::collections::BTreeMap;
use std::fs::File;
use std::ops::Add;
use std::path::Path;

use luthier_jvm::{PATH_LIST_SEPARATOR, Program};
use serde::Serialize;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// What a run's results depend on, beside its tests.
pub struct RunDigests {
    /// Of the app's code, followed by those of the files that judge it.
    pub app: String,
    /// Of each setting, by its name.
    pub settings: BTreeMap<String, String>,
}

/// Adds the digest of a file that judges the app, such as a baseline.
impl Add<&str> for RunDigests {
    type Output = Self;

    fn add(self, judge: &str) -> Self {
        Self { app: self.app + judge, ..self }
    }
}

fn short(hasher: Sha256) -> String {
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn of_json(value: &impl Serialize) -> String {
    let mut hasher = Sha256::new();
    let _ = serde_json::to_writer(&mut hasher, value);
    short(hasher)
}

fn add_file(hasher: &mut Sha256, path: &Path) {
    if path.is_file() {
        let _ = File::open(path).map(|mut file| std::io::copy(&mut file, hasher));
    }
}

fn add_code(hasher: &mut Sha256, entry: &Path) {
    let files = WalkDir::new(entry).sort_by_file_name().into_iter().flatten();
    let is_code = |path: &Path| path.extension().is_some_and(|end| end == "jar" || end == "class");
    files.filter(|file| is_code(file.path())).for_each(|file| add_file(hasher, file.path()));
}

/// Of a jar, or of the jars and classes in a folder.
pub fn of_code(entry: &Path) -> String {
    let mut hasher = Sha256::new();
    add_code(&mut hasher, entry);
    short(hasher)
}

/// Of a file's content, or of the names and contents of all in a folder.
pub fn of_files(root: &Path) -> String {
    let mut hasher = Sha256::new();
    for file in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().flatten() {
        let name = file.path().strip_prefix(root).unwrap_or(file.path());
        hasher.update(name.as_os_str().as_encoded_bytes());
        add_file(&mut hasher, file.path());
    }
    short(hasher)
}

/// By the content of the files that it names, wherever they lie. What a launcher finds by itself
/// is not seen.
pub fn of_program(program: &Program, directory: &Path) -> String {
    let mut hasher = Sha256::new();
    match program {
        Program::Jar(jar) => add_file(&mut hasher, jar),
        Program::Class { class_path, main } => {
            for entry in class_path.split(PATH_LIST_SEPARATOR) {
                add_code(&mut hasher, Path::new(entry.trim_end_matches('*')));
            }
            hasher.update(main);
        }
        Program::Launcher(words) => {
            for word in words.iter().flat_map(|word| word.split(PATH_LIST_SEPARATOR)) {
                add_file(&mut hasher, &directory.join(word));
            }
        }
    }
    short(hasher)
}
