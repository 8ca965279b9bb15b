//! What a smoke test leaves in its folder.

use std::path::{Path, PathBuf};

use luthier_model::{FileError, Step, Suite, Test, files};
use serde_json::{Value, json};

use super::{Finding, FindingKind, Summary};
use crate::{CoverageFigures, Stream};

pub const TESTS_FILE: &str = "findings.jsonl";
pub const FINDINGS_FILE: &str = "findings.json";

/// What tells the tests of the suite from those of a person.
const TAG: &str = "from-smoke";

/// The endings of the files that hold a finding's trace, the app's output and its screen.
const EVIDENCE: [&str; 3] = ["trace.txt", "log.txt", "png"];

pub struct Outputs {
    pub model: PathBuf,
    /// A suite with the test of each finding.
    pub tests: PathBuf,
    pub findings: PathBuf,
    /// The tests that have passed and reached new code or events.
    pub suite: PathBuf,
}

impl Outputs {
    pub(super) fn in_folder(folder: &Path, stream: &Stream) -> Self {
        let names = (1..).map(|number| match number {
            1 => folder.join("suite.jsonl"),
            _ => folder.join(format!("suite-{number}.jsonl")),
        });
        let mut passed_over = Vec::new();
        let suite =
            names.inspect(|name| passed_over.push(name.clone())).find(|name| may_replace(name));
        if let [first, .., last] = &passed_over[..] {
            let (first, last) = (first.display(), last.display());
            stream.warn(format_args!(
                "{first} holds tests that `smoke` did not write, so it writes {last}"
            ));
        }
        Self {
            suite: suite.unwrap_or_default(),
            model: folder.join("model.json"),
            tests: folder.join(TESTS_FILE),
            findings: folder.join(FINDINGS_FILE),
        }
    }
}

fn may_replace(suite: &Path) -> bool {
    let is_ours = |test: &Test| test.written_tags().eq([TAG]) && test.repaired_from.is_none();
    !suite.metadata().is_ok_and(|about| about.len() > 0)
        || Suite::load(suite).is_ok_and(|suite| suite.tests.iter().all(is_ours))
}

impl Summary<'_> {
    /// What `findings.json` holds.
    pub fn document(&self) -> Value {
        let mut document = json!(CoverageFigures::of(&self.coverage));
        document["tests"] = self.coverage.tests.into();
        document["steps"] = self.steps.into();
        document["suite"] = self.suite.len().into();
        document["exhausted"] = self.is_exhausted.into();
        for kind in FindingKind::ALL {
            document[kind.list()] = self.of_kind(kind).map(describe).collect();
        }
        document
    }
}

fn describe(Finding { cause, test, result, hits, is_shortest, .. }: &Finding) -> Value {
    json!({
        "name": test.name,
        "outcome": result.outcome,
        "reason": result.reason,
        "cause": cause,
        "state": test.state(),
        "steps": test.steps.iter().map(Step::bare).collect::<Vec<_>>(),
        "shortest": is_shortest,
        "hits": hits,
        "trace": result.trace,
        "note": result.note,
    })
}

pub(super) fn save(summary: &Summary) -> Result<(), FileError> {
    files::write_json(&summary.outputs.findings, &summary.document())?;
    Suite::save(&summary.outputs.tests, summary.findings.iter().map(|finding| &finding.test))?;
    let tagged =
        summary.suite.iter().map(|test| Test { tags: vec![TAG.to_owned()], ..test.clone() });
    Suite::save(&summary.outputs.suite, tagged)?;
    remove_earlier_evidence(&summary.job.output);
    summary.findings.iter().try_for_each(|finding| save_evidence(&summary.job.output, finding))
}

/// The numbers of an earlier run's findings mean other faults.
fn remove_earlier_evidence(folder: &Path) {
    for number in 1.. {
        let remove =
            |ending| std::fs::remove_file(folder.join(format!("finding-{number}.{ending}")));
        if EVIDENCE.map(remove).iter().all(Result::is_err) {
            break;
        }
    }
}

fn save_evidence(folder: &Path, Finding { test, result, .. }: &Finding) -> Result<(), FileError> {
    let trace = result.trace.as_ref().or(result.reason.as_ref()).map(String::as_bytes);
    let log = result.log.as_deref().map(str::as_bytes);
    let picture = result.evidence.steps.as_ref().and_then(|trace| trace.last_picture());
    for (ending, bytes) in EVIDENCE.into_iter().zip([trace, log, picture]) {
        if let Some(bytes) = bytes {
            let file = folder.join(format!("{}.{ending}", test.name));
            files::write_atomically(&file, |out| out.write_all(bytes))?;
        }
    }
    Ok(())
}
