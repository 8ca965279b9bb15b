//! A run's results as files for people and for CI servers.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod html;
mod junit;

use luthier_drive::TestResult;
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Report<'a> {
    pub title: String,
    pub summary: Vec<String>,
    /// What the user has still to accept.
    pub to_review: Vec<String>,
    pub repairs: Vec<StepDiff>,
    pub results: &'a [TestResult],
}

/// What became of a broken test.
#[derive(Serialize)]
pub struct StepDiff {
    /// `repaired`, `lossy` or `unrepaired`.
    pub heading: &'static str,
    /// The test's name and, if it is unrepaired, the reason.
    pub subject: String,
    /// Each step after its mark: `+`, `-`, `~` for renamed, or a space.
    pub lines: Vec<(char, String)>,
}
