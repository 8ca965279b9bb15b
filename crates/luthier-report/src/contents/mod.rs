//! What a report file says of a run, whatever its format.

mod attention;
mod of_jobs;
mod verdict;

use std::path::PathBuf;

use luthier_drive::TestResult;
use serde::Serialize;

use crate::formats::html::{Atlas, Changes};
use crate::step_diffs::StepDiff;
use crate::wording::Notice;
pub use verdict::Verdict;

#[derive(Default)]
pub struct Contents<'a> {
    pub title: String,
    /// The job's verdict.
    pub has_findings: bool,
    pub verdict: Verdict,
    pub summary: Vec<String>,
    /// What the user has still to accept.
    pub to_review: Vec<String>,
    pub notices: Vec<Notice>,
    pub results: Vec<&'a TestResult>,
    pub repairs: Vec<StepDiff>,
    pub audit: Option<AuditTable>,
    pub changes: Option<Changes<'a>>,
    pub atlas: Option<Atlas<'a>>,
    /// Where the corrections to its model go. It need not exist.
    pub corrections_file: PathBuf,
}

/// How many tests there are of each verdict and outcome.
#[derive(Serialize)]
pub struct AuditTable {
    usable_and_ran: usize,
    missed: usize,
    false_alarms: usize,
    unusable_and_blocked: usize,
}
