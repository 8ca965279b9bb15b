//! Digests of files by their content, wherever they lie.

use std::path::Path;

use luthier_model::digest::Digester;
use walkdir::WalkDir;

use crate::{PATH_LIST_SEPARATOR, Program};

fn add_code(digester: &mut Digester, entry: &Path) {
    let is_code = |path: &Path| path.extension().is_some_and(|end| end == "jar" || end == "class");
    for file in WalkDir::new(entry).sort_by_file_name().into_iter().flatten() {
        if is_code(file.path()) {
            digester.add_file(file.path());
        }
    }
}

/// Of a jar, or of the jars and classes in a folder.
pub fn of_code(entry: &Path) -> String {
    let mut digester = Digester::default();
    add_code(&mut digester, entry);
    digester.finish()
}

/// Of a file's content, or of the names and contents of all in a folder.
pub fn of_files(root: &Path) -> String {
    let mut digester = Digester::default();
    for file in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().flatten() {
        let name = file.path().strip_prefix(root).unwrap_or(file.path());
        digester.add(name.as_os_str().as_encoded_bytes());
        digester.add_file(file.path());
    }
    digester.finish()
}

/// Of the files that it names. What a launcher finds by itself is not seen.
pub fn of_program(program: &Program, directory: &Path) -> String {
    let mut digester = Digester::default();
    match program {
        Program::Jar(jar) => digester.add_file(jar),
        Program::Class { class_path, main } => {
            for entry in class_path.split(PATH_LIST_SEPARATOR) {
                add_code(&mut digester, Path::new(entry.trim_end_matches('*')));
            }
            digester.add(main.as_bytes());
        }
        Program::Launcher(words) => {
            for word in words.iter().flat_map(|word| word.split(PATH_LIST_SEPARATOR)) {
                digester.add_file(&directory.join(word));
            }
        }
    }
    digester.finish()
}
