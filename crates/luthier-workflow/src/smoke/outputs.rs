//! What a smoke test leaves in its folder.

use std::path::{Path, PathBuf};

use luthier_model::{FileError, Step, Suite, files};
use serde_json::{Value, json};

use super::{Finding, FindingKind, Summary};
use crate::CoverageFigures;

pub const FINDINGS_FILE: &str = "findings.json";

/// The endings of the files that hold a finding's trace, the app's output and its screen.
const EVIDENCE: [&str; 3] = ["trace.txt", "log.txt", "png"];

pub struct Outputs {
    pub model: PathBuf,
    /// A suite with the test of each finding.
    pub tests: PathBuf,
    pub findings: PathBuf,
}

impl Outputs {
    pub(super) fn in_folder(folder: &Path) -> Self {
        Self {
            model: folder.join("model.json"),
            tests: folder.join("findings.jsonl"),
            findings: folder.join(FINDINGS_FILE),
        }
    }
}

impl Summary<'_> {
    /// What `findings.json` holds.
    pub fn document(&self) -> Value {
        let mut document = json!(CoverageFigures::of(&self.coverage));
        document["tests"] = self.coverage.tests.into();
        document["steps"] = self.steps.into();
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
    let picture = result.evidence.timeline.iter().rev().find_map(|moment| moment.png.as_deref());
    for (ending, bytes) in EVIDENCE.into_iter().zip([trace, log, picture]) {
        if let Some(bytes) = bytes {
            let file = folder.join(format!("{}.{ending}", test.name));
            files::write_atomically(&file, |out| out.write_all(bytes))?;
        }
    }
    Ok(())
}
