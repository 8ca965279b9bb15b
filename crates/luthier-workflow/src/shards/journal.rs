//! A results file that grows while the tests run, so that a run that is killed can be resumed.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use luthier_drive::TestResult;
use luthier_model::{FileError, digest, files};

use super::results_file::{self, Results, Run};
use crate::Stream;

pub struct Journal {
    path: PathBuf,
    /// After the first error, nothing more is written.
    file: io::Result<File>,
    /// The user named it. Otherwise it is in the cache, and is there for `--resume` alone.
    is_named: bool,
}

impl Journal {
    /// With `resumes`, also the results that it already has.
    pub fn open(
        named: Option<&Path>,
        run: &Run,
        resumes: bool,
        stream: &Stream,
    ) -> Result<(Self, Vec<TestResult>), FileError> {
        let path = named.map_or_else(|| path_in_the_cache(run), Path::to_owned);
        let earlier = match resumes && path.exists() {
            true => earlier_results(&path, run, stream)?,
            false => Vec::new(),
        };
        let begun =
            files::check_output(&path, &[]).and_then(|()| results_file::save(&path, run, &earlier));
        // A cache that cannot be written must not stop the tests.
        if named.is_some() {
            begun?;
        }
        let file = File::options().append(true).open(&path);
        Ok((Self { path, file, is_named: named.is_some() }, earlier))
    }

    pub fn add(&mut self, result: &TestResult) {
        if let Ok(file) = &mut self.file
            && let Err(error) = results_file::write_line(file, result)
        {
            self.file = Err(error);
        }
    }

    pub fn close(self, is_complete: bool) -> Result<(), FileError> {
        match self.file {
            Err(error) if self.is_named => {
                return Err(FileError::new(&self.path, format!("cannot be written: {error}")));
            }
            Ok(_) if is_complete && !self.is_named => drop(std::fs::remove_file(&self.path)),
            _ => {}
        }
        Ok(())
    }
}

fn path_in_the_cache(run: &Run) -> PathBuf {
    let cache = dirs::cache_dir().unwrap_or_else(std::env::temp_dir);
    let key = digest::of_json(&(std::env::current_dir().ok(), run));
    cache.join("luthier/results").join(key).with_extension("jsonl")
}

fn earlier_results(path: &Path, run: &Run, stream: &Stream) -> Result<Vec<TestResult>, FileError> {
    let earlier = Results::load(path)?;
    let other_shard = (earlier.run.shard != run.shard).then(|| "of another shard".into());
    if let Some(what) = run.difference(&earlier.run).or(other_shard) {
        let message = format!("has results {what}; leave out --resume to start again");
        return Err(FileError::new(path, message));
    }
    earlier.run.warn_if_settings_are_unknown(path, stream);
    Ok(earlier.tests)
}
