//! The results file: a line that says what is run, then a line for each result as it comes.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use indexmap::IndexMap;
use luthier_drive::{StepTrace, TestResult};
use luthier_model::{FileError, files};
use serde::{Deserialize, Serialize};

use super::Shard;
use crate::Stream;

const EXPECTED: &str = "expected results, as `luthier replay --results` writes them";

/// Results may be put together only where these agree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub format: u32,
    /// Digests of the tests, of the app with what judges it, and of the split into shards.
    pub suite: String,
    pub app: String,
    pub split: String,
    /// A digest of each setting that changes how the app runs or is judged. Older files have none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: BTreeMap<String, String>,
    pub shard: Shard,
    /// The names of this shard's tests, each with its position among those of all shards.
    pub tests: IndexMap<String, usize>,
}

impl Run {
    /// What makes `other` no part of the same run.
    pub(super) fn difference(&self, other: &Self) -> Option<String> {
        let differences = [
            (self.suite != other.suite, "of other tests"),
            (self.app != other.app, "of another build of the app, or another baseline"),
            (self.shard.of != other.shard.of, "of another number of shards"),
            (self.split != other.split, "of shards that were balanced by other timings"),
        ];
        let first = differences.into_iter().find(|(differs, _)| *differs);
        first.map(|(_, what)| what.to_owned()).or_else(|| self.other_settings(other))
    }

    fn other_settings(&self, other: &Self) -> Option<String> {
        let differs = |name: &&str| {
            other.settings.get(*name).is_some_and(|theirs| *theirs != self.settings[*name])
        };
        let names = Vec::from_iter(self.settings.keys().map(String::as_str).filter(differs));
        (!names.is_empty()).then(|| format!("made with other settings ({})", names.join(", ")))
    }

    /// For results that are about to be put together with others.
    pub(super) fn warn_if_settings_are_unknown(&self, path: &Path, stream: &Stream) {
        if self.settings.is_empty() {
            stream.warn(format_args!(
                "{} is from an older Luthier, so its settings cannot be compared",
                path.display()
            ));
        }
    }
}

/// What a results file holds. The document that `replay --json` prints is read as one too: it is
/// such a first line, with all the results in `tests`.
#[derive(Deserialize)]
pub struct Results {
    pub run: Run,
    #[serde(default)]
    pub tests: Vec<TestResult>,
}

/// A line of a results file. The trace is in no other JSON, as its pictures are large.
#[derive(Serialize, Deserialize)]
struct Traced<R, T> {
    #[serde(flatten)]
    result: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<T>,
}

impl Results {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Versioned {
            run: Format,
        }
        #[derive(Deserialize)]
        struct Format {
            format: u32,
        }
        let text = files::read_text(path)?;
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let (first, number) = lines.next().unwrap_or(("", 1));
        // A document that was laid out for reading begins with a line of its own for the brace.
        let is_laid_out = first.trim() == "{";
        let (first, number) = if is_laid_out { (&*text, 1) } else { (first, number) };
        let Versioned { run } = files::parse_json(path, number, first, EXPECTED)?;
        files::check_format(path, run.format)?;
        let mut results: Self = files::parse_json(path, number, first, EXPECTED)?;
        let mut lines = lines.filter(|_| !is_laid_out).peekable();
        while let Some((line, number)) = lines.next() {
            match files::parse_json::<Traced<TestResult, _>>(path, number, line, EXPECTED) {
                Ok(Traced { mut result, steps }) => {
                    result.evidence.steps = steps;
                    results.tests.push(result);
                }
                // A kill can cut the last line short. Its test then counts as not run.
                Err(_) if lines.peek().is_none() && !text.ends_with('\n') => {}
                Err(error) => return Err(error),
            }
        }
        let mut awaited = results.run.tests.clone();
        if let Some(extra) = results.tests.iter().find(|r| awaited.swap_remove(&r.name).is_none()) {
            let message = format!("has one result too many, for \"{}\"; run it again", extra.name);
            return Err(FileError::new(path, message));
        }
        Ok(results)
    }
}

pub fn save(path: &Path, run: &Run, results: &[TestResult]) -> Result<(), FileError> {
    files::write_atomically(path, |out| {
        writeln!(out, "{}", serde_json::json!({ "run": run }))?;
        results.iter().try_for_each(|result| write_line(out, result))
    })
}

/// In one write, so that only a full disk or a kill can leave half a line.
pub fn write_line(out: &mut dyn Write, result: &TestResult) -> io::Result<()> {
    let mut line = serde_json::to_vec(&Traced::<_, &StepTrace> {
        result,
        steps: result.evidence.steps.as_deref(),
    })?;
    line.push(b'\n');
    out.write_all(&line)
}
