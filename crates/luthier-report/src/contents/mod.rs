//! What a report file says of a run, whatever its format.

mod attention;
mod of_jobs;

use luthier_drive::TestResult;
use serde::Serialize;

use crate::formats::html::Atlas;
use crate::step_diffs::StepDiff;
use crate::wording::Notice;

#[derive(Default)]
pub struct Contents<'a> {
    pub title: String,
    /// The job's verdict.
    pub has_findings: bool,
    pub summary: Vec<String>,
    /// What the user has still to accept.
    pub to_review: Vec<String>,
    pub notices: Vec<Notice>,
    pub results: Vec<&'a TestResult>,
    pub repairs: Vec<StepDiff>,
    pub audit: Option<AuditTable>,
    pub impacts: Vec<RankedChange>,
    pub atlas: Option<Atlas<'a>>,
}

/// How many tests there are of each verdict and outcome.
#[derive(Serialize)]
pub struct AuditTable {
    usable_and_ran: usize,
    missed: usize,
    false_alarms: usize,
    unusable_and_blocked: usize,
}

#[derive(Serialize)]
pub struct RankedChange {
    change: String,
    /// How many tests it broke.
    tests: usize,
    weight: usize,
}
