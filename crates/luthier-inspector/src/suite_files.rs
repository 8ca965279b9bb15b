//! The suite as it is on disk now. Someone may edit it there at any time.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use luthier_model::{EditedLine, FileError, Suite, Test};
use luthier_workflow::live::{save_test, within};
use serde_json::{Value, json};

/// A file, with when it was written and its length.
type Stamp = (PathBuf, Option<(SystemTime, u64)>);

pub struct SuiteFiles {
    path: PathBuf,
    stamps: Vec<Stamp>,
    /// As it could last be read. There is none before the first test is saved.
    suite: Option<Suite>,
    /// Why it cannot be read now.
    trouble: Option<String>,
}

/// A test as the suite has it.
#[derive(Clone)]
pub struct Stored {
    pub test: Test,
    pub file: PathBuf,
    /// The file and line of each of its lines.
    pub places: Vec<String>,
}

impl SuiteFiles {
    pub fn new(path: &Path) -> Self {
        let mut files =
            Self { path: path.to_owned(), stamps: Vec::new(), suite: None, trouble: None };
        files.refresh();
        files
    }

    /// Reads the suite again if it has changed, and returns the files that have.
    pub fn refresh(&mut self) -> Vec<PathBuf> {
        let stamp = |file: PathBuf| {
            let about = file.metadata().ok().and_then(|it| Some((it.modified().ok()?, it.len())));
            (file, about)
        };
        let stamps =
            Vec::from_iter(Suite::files_at(&self.path).unwrap_or_default().into_iter().map(stamp));
        if stamps == self.stamps {
            return Vec::new();
        }
        let earlier = std::mem::replace(&mut self.stamps, stamps);
        self.read();
        let only_in = |these: &[Stamp], those: &[Stamp]| {
            Vec::from_iter(
                these.iter().filter(|it| !those.contains(it)).map(|(file, _)| file.clone()),
            )
        };
        [only_in(&self.stamps, &earlier), only_in(&earlier, &self.stamps)].concat()
    }

    fn read(&mut self) {
        let has_files = self.stamps.iter().any(|(_, about)| about.is_some());
        match has_files.then(|| Suite::load(&self.path)).transpose() {
            Ok(suite) => (self.suite, self.trouble) = (suite, None),
            Err(why) => self.trouble = Some(why.to_string()),
        }
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub fn tests(&self) -> &[Test] {
        self.suite.as_ref().map_or(&[], |suite| &suite.tests)
    }

    fn position(&self, name: &str) -> Result<(&Suite, usize), String> {
        let found = self.suite.as_ref().zip(self.tests().iter().position(|test| test.name == name));
        let lacks_it = || format!("{} has no test \"{name}\"", self.path.display());
        self.trouble.clone().map_or_else(|| found.ok_or_else(lacks_it), Err)
    }

    pub fn find(&self, name: &str) -> Result<Stored, String> {
        let (suite, position) = self.position(name)?;
        let (test, numbers) =
            (suite.tests[position].clone(), suite.line_numbers().map_err(in_words)?);
        let places =
            (0..test.lines().len()).map(|line| numbers.place(position, Some(line))).collect();
        Ok(Stored { test, file: suite.file_and_line(position).0.to_owned(), places })
    }

    /// Gives a stored test new lines, unless it has changed since it was read. Returns how many
    /// other tests share a line that has changed.
    pub fn rewrite(&mut self, test: &Test, lines: &[EditedLine]) -> Result<usize, String> {
        self.read();
        let (suite, position) = self.position(&test.name)?;
        if suite.tests[position] != *test {
            let place = suite.place(position);
            return Err(format!(
                "{place}: the test has been edited there meanwhile, and stays so; \
                 take that version, or save yours as a new test"
            ));
        }
        Ok(suite.rewrite(position, lines).map_err(in_words)?.others)
    }

    /// Adds a test to one of the suite's files, which may be a new one in its folder.
    pub fn add(&mut self, test: &Test, file: &Path, inputs: &[PathBuf]) -> Result<(), String> {
        self.read();
        if let Some(trouble) = &self.trouble {
            return Err(format!("the suite has to be mended first: {trouble}"));
        } else if self.tests().iter().any(|other| other.name == test.name) {
            return Err(format!(
                "the suite has a test \"{}\" already; choose another name",
                test.name
            ));
        }
        self.require_own(file).map_err(in_words)?;
        save_test(file, test, &Vec::from_iter(inputs.iter().map(PathBuf::as_path)))
            .map_err(in_words)
    }

    fn is_a_folder(&self) -> bool {
        self.path.is_dir() || (!self.path.exists() && self.path.extension().is_none())
    }

    fn require_own(&self, file: &Path) -> Result<(), FileError> {
        let outside = || {
            FileError::new(
                file,
                format!("is no part of the suite; choose a file in {}", self.path.display()),
            )
        };
        if !self.is_a_folder() {
            return if file == self.path { Ok(()) } else { Err(outside()) };
        }
        let below = file.strip_prefix(&self.path).map_err(|_| outside())?;
        // A suite leaves hidden files out.
        if below.iter().any(|name| name.as_encoded_bytes().starts_with(b".")) {
            return Err(outside());
        }
        std::fs::create_dir_all(&self.path).map_err(|why| FileError::new(&self.path, why))?;
        within(&self.path, below).map(drop).map_err(|_| outside())
    }

    pub fn for_the_page(&self) -> Value {
        let listed = self.suite.iter().flat_map(|suite| {
            let entry = |(position, test): (usize, &Test)| json!({ "name": test.name, "file": suite.file_and_line(position).0 });
            suite.tests.iter().enumerate().map(entry)
        });
        json!({ "path": self.path, "is_a_folder": self.is_a_folder(), "tests": Vec::from_iter(listed), "trouble": self.trouble })
    }
}

fn in_words(error: FileError) -> String {
    error.to_string()
}
