//! Tests, and the files and folders that hold them.

mod assembly;
mod batches;
mod cases;
mod document;
mod entry;
pub mod expectation;
mod home_files;
mod instruction;
mod places;
mod revise;
mod seconds;
mod sequences;
mod settings;
mod source_lines;
mod step;
mod test;

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::files::{self, FileError};
pub use batches::{Batch, Batches};
use document::{Document, EXPECTED, is_toml};
pub use document::{JsonLine, TomlSuite, WrittenTest};
pub use entry::Scalar;
pub use expectation::Expectation;
pub use home_files::{FileSource, HomeFiles};
pub use instruction::Instruction;
pub use places::Places;
pub use revise::{EditedLine, LineNumbers, Revision, Rewritten};
pub use seconds::Seconds;
use sequences::Sequences;
pub use settings::Settings;
pub use source_lines::{SourceLine, SourceLines};
pub(crate) use step::NO_WAIT;
pub use step::Step;
pub use test::{Line, Part, Test};

/// The tests of a file, or of all the files in a folder.
#[derive(Debug)]
pub struct Suite {
    pub tests: Vec<Test>,
    files: Vec<PathBuf>,
    /// For each test, the position of its file and its line.
    places: Vec<(usize, usize)>,
}

/// The configuration, the decisions and their kin may lie among the tests.
fn holds_tests(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let has_tests = || {
        // One that cannot be read may hold some, and reading it as tests gives the error.
        let table = files::read_toml::<toml::Table>(path).ok();
        table.is_none_or(|table| table.contains_key("tests") || table.contains_key("sequences"))
    };
    name.ends_with(".jsonl") || is_toml(path) && (!name.starts_with("luthier") || has_tests())
}

fn files_at(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    match path.is_dir() {
        true => Ok(files::within(path)?.into_iter().filter(|file| holds_tests(file)).collect()),
        false => Ok(vec![path.to_owned()]),
    }
}

impl Suite {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let mut tests = Vec::new();
        let suite = Self::read(path, &files_at(path)?, |test, _, _| tests.push(test))?;
        Ok(Self { tests, ..suite })
    }

    /// The files that loading it would read.
    pub fn files_at(path: &Path) -> Result<Vec<PathBuf>, FileError> {
        files_at(path)
    }

    /// Hands over each test with its file and line, and returns a suite without them.
    fn read(
        path: &Path,
        files: &[PathBuf],
        take: impl FnMut(Test, &Path, usize),
    ) -> Result<Self, FileError> {
        let documents = files.iter().map(|file| Document::read(file)).collect::<Result<_, _>>()?;
        let suite = Self::assemble(documents, take)?;
        if suite.places.is_empty() {
            let expected = match path {
                _ if path.is_dir() => "expected .toml or .jsonl files",
                _ if is_toml(path) => "expected [[tests]], each with `name` and `steps`",
                _ => EXPECTED,
            };
            return Err(FileError::new(path, format!("holds no tests; {expected}")));
        }
        Ok(suite)
    }

    fn assemble(
        mut documents: Vec<Document>,
        mut take: impl FnMut(Test, &Path, usize),
    ) -> Result<Self, FileError> {
        let files = documents.iter().map(|document| document.path.clone()).collect();
        let written: Vec<_> = documents.iter_mut().map(|d| std::mem::take(&mut d.tests)).collect();
        let mut suite = Self { tests: Vec::new(), files, places: Vec::new() };
        let (mut sequences, mut names) = (Sequences::of(&documents)?, HashMap::new());
        for (file, tests) in written.into_iter().enumerate() {
            tests.each(&documents[file].path, |line, test| {
                let path = &documents[file].path;
                let assembled = assembly::assemble(test, &documents[file], &mut sequences);
                let assembled = assembled.map_err(|why| FileError::new(path, why).at_line(line))?;
                let first_case = suite.places.len();
                for assembly::Assembled { test, .. } in assembled {
                    let position = suite.places.len();
                    suite.places.push((file, line));
                    if let Some(first) = names.insert(test.name.clone(), position) {
                        let other = match suite.places[first] {
                            _ if first >= first_case => format!("case {}", first - first_case + 1),
                            (other, line) if other == file => format!("line {line}"),
                            _ => suite.place(first),
                        };
                        let message =
                            format!("{other} has the name \"{}\" too; rename one", test.name);
                        return Err(suite.error(position, message));
                    }
                    take(test, path, line);
                }
                Ok(())
            })?;
        }
        Ok(suite)
    }

    /// The files that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path)
    }

    /// The file and line of the test at a position.
    pub fn place(&self, test: usize) -> String {
        let (file, line) = self.places[test];
        places::in_words(&self.files[file], line)
    }

    /// The same, not put in words.
    pub fn file_and_line(&self, test: usize) -> (&Path, usize) {
        let (file, line) = self.places[test];
        (&self.files[file], line)
    }

    pub fn written_places(&self) -> Places {
        let mut places = Places::default();
        for (test, &(file, line)) in self.tests.iter().zip(&self.places) {
            places.add(&test.name, &self.files[file], line);
        }
        places
    }

    /// An error in the test at a position.
    pub fn error(&self, test: usize, message: impl Display) -> FileError {
        let (file, line) = self.places[test];
        FileError::new(&self.files[file], message).at_line(line)
    }

    /// Writes `tests` as they come: as TOML if the file's name says so, else as JSON Lines.
    pub fn save(
        path: &Path,
        tests: impl IntoIterator<Item = impl Borrow<Test>>,
    ) -> Result<(), FileError> {
        Self::save_as_they_come(path, |write| {
            tests.into_iter().for_each(|test| write(test.borrow()));
            Ok(())
        })
    }

    /// The same for the tests that `produce` hands over. If it fails, the file stays as it was.
    pub fn save_as_they_come(
        path: &Path,
        produce: impl FnOnce(&mut dyn FnMut(&Test)) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let (toml, mut gap, mut failure) = (is_toml(path), "", None);
        let saved = files::write_atomically(path, |out| {
            let mut write = |test: &Test| {
                let moved = test.as_written_in(path);
                let test = moved.as_ref().unwrap_or(test);
                if !toml {
                    return document::write_json(out, test);
                }
                out.write_all(std::mem::replace(&mut gap, "\n").as_bytes())?;
                document::write_toml(out, test)
            };
            let mut written = Ok(());
            let produced = produce(&mut |test| {
                if written.is_ok() {
                    written = write(test);
                }
            });
            failure = produced.err();
            if failure.is_some() { Err(std::io::ErrorKind::InvalidData.into()) } else { written }
        });
        failure.map_or(saved, Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(bytes: &[u8]) -> Result<Suite, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        Suite::load(file.path()).map_err(|e| e.to_string())
    }

    #[test]
    fn a_test_is_written_back_as_it_was_spelled() {
        let line = r#"{"name":"t","steps":["a",{"event":"b"},{"event":"c","value":5}]}"#;
        let suite = load(line.as_bytes()).unwrap();
        assert_eq!(suite.tests[0].steps[2].value(), Some("5"));
        assert_eq!(serde_json::to_string(&suite.tests[0]).unwrap(), line);
    }

    #[test]
    fn a_step_that_is_to_be_refused_stays_so_in_each_format() {
        let line = r#"{"name":"t","steps":[{"event":"a","value":"x","refused":true}]}"#;
        let tests = load(line.as_bytes()).unwrap().tests;
        assert_eq!(tests[0].steps[0].clone().with_value(None).refused, Some(true));
        let folder = tempfile::tempdir().unwrap();
        for name in ["suite.jsonl", "suite.toml"] {
            Suite::save(&folder.path().join(name), &tests).unwrap();
            assert_eq!(Suite::load(&folder.path().join(name)).unwrap().tests, tests);
        }
        let misplaced = br#"{"name":"t","steps":[{"expect":"main","refused":true}]}"#;
        assert!(load(misplaced).unwrap_err().contains("`refused` goes with `event`"));
    }

    #[test]
    fn a_byte_order_mark_crlf_and_blank_lines_change_nothing() {
        let suite = load("\u{feff}\r\n{\"name\":\"é\",\"steps\":[\"a\"]}\r\n \r\n".as_bytes());
        let suite = suite.unwrap();
        assert_eq!((suite.tests[0].name.as_str(), suite.places[0].1), ("é", 2));
    }

    #[test]
    fn errors_name_the_line() {
        let first = "{\"name\":\"t\",\"steps\":[]}\n";
        let error = |second: &[u8]| load(&[first.as_bytes(), second].concat()).unwrap_err();
        assert!(error(br#"{"name":"u","stepz":[]}"#).contains("line 2: unknown field `stepz`"));
        assert!(error(first.as_bytes()).contains("line 2: line 1 has the name \"t\" too"));
        assert!(error(b"\xe9").contains("line 2: is not UTF-8"));
    }
}
