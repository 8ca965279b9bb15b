//! Digests that are the same on every machine, by which runs are known to belong together.

use std::fs::File;
use std::path::Path;

use luthier_jvm::Program;
use serde::Serialize;
use sha2::{Digest, Sha256};

fn short(hasher: Sha256) -> String {
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn of_json(value: &impl Serialize) -> String {
    let mut hasher = Sha256::new();
    let _ = serde_json::to_writer(&mut hasher, value);
    short(hasher)
}

/// By the content of the files that it names, wherever they lie. What a launcher finds by itself
/// is not seen.
pub fn of_program(program: &Program, directory: &Path) -> String {
    let mut hasher = Sha256::new();
    let mut add = |path: &Path| {
        if path.is_file() {
            let _ = File::open(path).map(|mut file| std::io::copy(&mut file, &mut hasher));
        }
    };
    match program {
        Program::Jar(jar) => add(jar),
        Program::Class { class_path, main } => {
            for entry in class_path.split(':').map(|entry| Path::new(entry.trim_end_matches('*'))) {
                let files = walkdir::WalkDir::new(entry).sort_by_file_name().into_iter().flatten();
                let is_code = |path: &Path| {
                    path.extension().is_some_and(|end| end == "jar" || end == "class")
                };
                files.filter(|file| is_code(file.path())).for_each(|file| add(file.path()));
            }
            hasher.update(main);
        }
        Program::Launcher(words) => {
            let named = words.iter().flat_map(|word| word.split(':'));
            named.map(|word| directory.join(word)).for_each(|path| add(&path));
        }
    }
    short(hasher)
}
