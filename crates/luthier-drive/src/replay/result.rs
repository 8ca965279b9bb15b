//! How a test ended.

use std::fmt;

use luthier_model::Test;
use luthier_model::baseline::{Difference, GuiState, Mismatch};
use luthier_model::footprint::Footprint;
use serde::{Deserialize, Serialize};

use crate::{Contrast, PictureChange, StepTrace};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Passed,
    /// The next event did not become available within the block timeout.
    Blocked,
    /// What the test, the baseline or an oracle expects did not hold.
    Failed,
    /// An uncaught exception or an unexpected exit.
    Crashed,
    /// The event thread stopped answering, or threads are in a deadlock.
    Frozen,
    /// It passed only when it was run again.
    Flaky,
    /// An error or a limit of Luthier's own ended it, so it says nothing about the app.
    Inconclusive,
    /// It says `skip`, and was not run.
    Skipped,
    /// It says `expected_failure`, and did not pass.
    #[serde(rename = "expected-failure")]
    ExpectedFailure,
    /// It passed before, and nothing that it depended on has changed, so it was not run.
    Unaffected,
}

impl Outcome {
    pub const ALL: [Self; 10] = [
        Self::Passed,
        Self::Blocked,
        Self::Failed,
        Self::Crashed,
        Self::Frozen,
        Self::Flaky,
        Self::Inconclusive,
        Self::Skipped,
        Self::ExpectedFailure,
        Self::Unaffected,
    ];
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ExpectedFailure => f.pad("expected-failure"),
            _ => f.pad(&format!("{self:?}").to_lowercase()),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TestResult {
    pub name: String,
    /// The file and line of a test that is written in TOML.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    pub outcome: Outcome,
    /// For an expected failure, how the test ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<Outcome>,
    /// For a test that did not pass: the step, its event, and what happened.
    pub reason: Option<String>,
    /// That step, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// The same for all the tests that one fault ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// For an expectation that did not hold: what it expected, beside what it found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Contrast>,
    /// A stack trace or a thread dump.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<String>,
    /// The end of the app's output.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
    /// What happened that is the test bed's fault and not the app's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mismatches: Vec<Mismatch>,
    /// The values that widgets did not take, whether the test passed or not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refusals: Vec<Refusal>,
    /// The optional steps that were left out, counted from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped_steps: Vec<usize>,
    /// Where only affected tests are run: why this one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ran_because: Option<String>,
    /// From the first step to the last.
    pub seconds: f64,
    #[serde(skip)]
    pub evidence: Evidence,
}

/// A widget did not keep the value that a step gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// Counted from 1.
    pub step: usize,
    pub event: String,
    /// Such as `it refused "99" and holds "5"`.
    pub remark: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "step {}, {}: {}", self.step, self.event, self.remark)
    }
}

/// What a result has beyond its JSON.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// If it was asked for.
    pub steps: Option<Box<StepTrace>>,
    /// At the start and after each step, if they were asked for.
    pub states: Vec<GuiState>,
    /// The widgets that came or went with a new release, for which no test fails.
    pub excused: Vec<Difference>,
    /// The widgets that did not look like their pictures.
    pub picture_changes: Vec<PictureChange>,
    /// The crash is for want of something that a sandbox withholds.
    pub blames_the_sandbox: bool,
    /// The app ended where no step said so, but with status 0.
    pub exited_cleanly: bool,
    /// What ended the test is the app's doing, and came in the test's own steps.
    pub may_be_expected: bool,
    /// An exception that the app threw before the first step.
    pub start_fault: Option<String>,
    /// Of the launch in which the test ran, if that was asked for.
    pub footprint: Option<Footprint>,
}

impl TestResult {
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Passed
    }

    /// Whether it makes a run red.
    pub fn is_a_finding(&self) -> bool {
        use Outcome::*;
        !matches!(self.outcome, Passed | Skipped | ExpectedFailure | Unaffected)
    }

    /// Whether its last line may have failed because an address named nothing.
    pub fn is_for_want_of_a_widget(&self) -> bool {
        let outcome = self.actual.unwrap_or(self.outcome);
        matches!(outcome, Outcome::Blocked | Outcome::Failed) && self.difference.is_none()
    }

    /// Its reason without the step's number, and so alike for the tests that one thing ends.
    pub fn reason_at_any_step(&self) -> &str {
        let reason = self.reason.as_deref().unwrap_or_default();
        let has_a_number = self.step.is_some() && reason.starts_with("step ");
        reason.split_once(", ").filter(|_| has_a_number).map_or(reason, |(_, rest)| rest)
    }

    /// Says `what` went wrong at a step. `number` counts from 1, and 0 is the start.
    pub(super) fn blame(&mut self, test: &Test, number: usize, what: &str) {
        self.step = (number > 0).then_some(number);
        self.reason = Some(match number.checked_sub(1).map(|ix| &test.steps[ix].event) {
            Some(event) => format!("step {number} of {}, {event}: {what}", test.steps.len()),
            None => format!("the start: {what}"),
        });
    }

    /// The test as far as it came.
    pub fn performed(&self, test: &Test) -> Test {
        let mut test = test.clone();
        if let Some(step) = self.step.filter(|_| !self.ran_to_its_end()) {
            let was_performed = !matches!(
                self.actual.unwrap_or(self.outcome),
                Outcome::Blocked | Outcome::Inconclusive
            );
            test.steps.truncate(if was_performed { step } else { step.saturating_sub(1) });
        }
        test
    }

    /// Whether every step was performed and every expectation held, whatever the baseline says.
    pub fn ran_to_its_end(&self) -> bool {
        self.passed() || (self.outcome == Outcome::Failed && !self.mismatches.is_empty())
    }
}
