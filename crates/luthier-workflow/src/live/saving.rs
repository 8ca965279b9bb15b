//! Keeps what was done on a running app as a test.

use std::path::{Component, Path, PathBuf};

use luthier_drive::Launcher;
use luthier_model::{FileError, FileSource, Part, SourceLines, Suite, Test, files};

use super::Handle;

/// What came of saving.
pub struct Saved {
    pub lines: usize,
    /// Why the test will not pass, if the app crashed or froze in it.
    pub fault: Option<String>,
}

/// A test's name, with nothing in it that a path gives a meaning to.
pub(super) fn file_name(test: &str) -> String {
    let is_harmless = |c: char| c.is_alphanumeric() || "._-$".contains(c);
    test.trim_start_matches('.').replace(|c| !is_harmless(c), "_")
}

/// The path that `given` means from `folder`, unless that is outside it, by its words or by a link.
pub fn within(folder: &Path, given: &Path) -> Result<PathBuf, FileError> {
    let outside = || FileError::new(given, "is outside the working folder; give a path below it");
    let folder = dunce::canonicalize(folder).map_err(|error| FileError::new(folder, error))?;
    let path = folder.join(given);
    // A link that leads nowhere yet counts as there, and then cannot be resolved.
    let known =
        path.ancestors().find(|part| part.symlink_metadata().is_ok()).ok_or_else(outside)?;
    let new = path.strip_prefix(known).map_err(|_| outside())?;
    let real = dunce::canonicalize(known).map_err(|_| outside())?;
    let goes_down = new.components().all(|part| matches!(part, Component::Normal(_)));
    match real.starts_with(&folder) && goes_down {
        true if new.as_os_str().is_empty() => Ok(real),
        true => Ok(real.join(new)),
        false => Err(outside()),
    }
}

/// Adds a test to a suite's file, which need not exist and must be none of the `inputs`.
pub fn save_test(file: &Path, test: &Test, inputs: &[&Path]) -> Result<(), FileError> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["toml", "jsonl"].contains(&extension.as_str()) {
        return Err(FileError::new(file, "is no suite's name; end it in .toml or .jsonl"));
    } else if test.name.trim().is_empty() || test.lines().is_empty() {
        return Err(FileError::new(file, "a test needs a name, and a step or an expectation"));
    } else if file
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("luthier"))
    {
        return Err(FileError::new(
            file,
            "has a name that Luthier keeps for its settings; choose another",
        ));
    }
    files::check_output(file, inputs)?;
    match file.exists() {
        true => append(file, test),
        false => Suite::save(file, [test]),
    }
}

impl<L: Launcher> Handle<'_, '_, L> {
    /// Writes the test so far into a suite's file. One that exists keeps all that it has.
    pub fn save(&self, file: &Path, name: &str) -> Result<Saved, FileError> {
        let test = Test { name: name.to_owned(), ..self.app.test().clone() };
        save_test(file, &test, &self.bench.inputs_and(None))?;
        let fault = self.app.fault().and_then(|fault| fault.reason.clone());
        Ok(Saved { lines: test.lines().len(), fault })
    }

    /// Keeps the steps of a Java test under `folder`, with the line of each, for `regress`.
    pub fn keep_steps(&self, folder: &Path) -> Result<(), FileError> {
        let test = self.app.test();
        if test.lines().is_empty() {
            return Ok(());
        }
        let name = file_name(&test.name);
        let file = folder.join("steps").join(format!("{name}.jsonl"));
        Suite::save(&file, [with_copies_of_its_files(test, &folder.join("files").join(name))?])?;
        SourceLines::new(self.sources.clone(), self.has_run_code).save(&SourceLines::beside(&file))
    }
}

/// A Java test's files are often temporary ones.
fn with_copies_of_its_files(test: &Test, folder: &Path) -> Result<Test, FileError> {
    let mut settings = test.settings();
    for (place, source) in &mut settings.files {
        if let FileSource::Copy(path) = source
            && let Ok(mut original) = std::fs::File::open(&*path)
            && Path::new(path).is_file()
        {
            let copy = std::path::absolute(folder.join(place))
                .map_err(|error| FileError::new(folder, error))?;
            files::write_atomically(&copy, |out| std::io::copy(&mut original, out).map(drop))?;
            *path = copy.to_string_lossy().into_owned();
        }
    }
    Ok(test.clone().with_settings(&settings))
}

/// Adds a test to the end of a file, unless that would change it or the file's other tests.
fn append(file: &Path, test: &Test) -> Result<(), FileError> {
    let cannot =
        |error: std::io::Error| FileError::new(file, format!("cannot be written: {error}"));
    let others = Suite::load(file)?.tests;
    if others.iter().any(|other| other.name == test.name) {
        return Err(FileError::new(
            file,
            format!("has a test \"{}\" already; choose another name", test.name),
        ));
    }
    let folder = tempfile::tempdir().map_err(cannot)?;
    let draft = folder.path().join(file.file_name().unwrap_or_default());
    Suite::save(&draft, [test])?;
    let (old, new) = (files::read_text(file)?, files::read_text(&draft)?);
    let is_toml = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let gap = if is_toml { "\n\n" } else { "\n" };
    let mut whole = format!("{}{gap}{new}", old.trim_end());
    if old.contains("\r\n") {
        whole = whole.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    std::fs::write(&draft, &whole).map_err(cannot)?;
    let last = Suite::load(&draft).ok().and_then(|mut suite| suite.tests.pop());
    if last.is_none_or(|last| {
        last.lines_of(Part::Steps).len() != last.lines().len() || last.state != test.state
    }) {
        return Err(FileError::new(
            file,
            "would not give the test as it was performed; choose a new file",
        ));
    }
    files::write_atomically(file, |out| out.write_all(whole.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_must_stay_below_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        let (root, inner) = (dunce::canonicalize(&folder).unwrap(), folder.path().join("inner"));
        std::fs::create_dir(&inner).unwrap();
        let meant = within(&inner, Path::new("new/a.toml")).unwrap();
        assert_eq!(meant, root.join("inner/new/a.toml"));
        for path in [Path::new("../a.toml"), Path::new("new/../../a.toml"), &root.join("a.toml")] {
            assert!(within(&inner, path).is_err(), "{path:?}");
        }
    }
}
