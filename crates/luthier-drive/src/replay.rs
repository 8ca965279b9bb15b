//! Replays one test on one fresh app, and judges how it ended.

use std::fmt;

use luthier_model::Test;
use serde::Serialize;
use tokio::time::Instant;

use crate::session::{Session, StepError};
use crate::{App, Halt, Options};

const NO_DESKTOP: &str =
    "the app threw because this display has no browser or other desktop program";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    /// The next event did not become available within the block timeout.
    Blocked,
    /// What the test expects did not happen.
    Failed,
    /// An uncaught exception or an unexpected exit.
    Crashed,
    /// The event thread stopped answering.
    Frozen,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct TestResult {
    pub name: String,
    pub outcome: Outcome,
    /// For a test that did not pass: the step, its event, and what happened.
    pub reason: Option<String>,
    /// That step, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// A stack trace or a thread dump.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<String>,
    /// The end of the app's output.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
    /// What happened that is the test bed's fault and not the app's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<&'static str>,
    /// From the first step to the last.
    pub seconds: f64,
    /// An exception that the app threw before the first step.
    #[serde(skip)]
    pub start_fault: Option<String>,
}

struct Ending {
    outcome: Outcome,
    what: String,
    trace: Option<String>,
}

/// Runs `test` on a started app. `idle` is called when the test is only waiting.
pub(crate) async fn run<A: App>(
    session: &mut Session<A>,
    test: &Test,
    options: &Options,
    mut idle: impl FnMut(),
) -> TestResult {
    let began = Instant::now();
    let mut result = TestResult {
        name: test.name.clone(),
        outcome: Outcome::Passed,
        reason: None,
        step: None,
        trace: None,
        log: None,
        note: None,
        seconds: 0.0,
        start_fault: session.start_faults.first().map(|fault| fault.headline().to_owned()),
    };
    let total = test.steps.len();
    for (number, step) in (1..).zip(&test.steps) {
        let done = session.step(step, options.block_timeout, &mut idle).await;
        let done = session.new_fault().map_or(done, |fault| Err(StepError::Crashed(fault)));
        let may_exit = number == total && step.exits != Some(false);
        let ending = match done {
            Ok(()) if step.exits == Some(true) => Ending {
                outcome: Outcome::Failed,
                what: "the app should have exited and did not".into(),
                trace: None,
            },
            Ok(()) => continue,
            Err(StepError::Halted(Halt::Exited(Some(0)))) if may_exit => break,
            Err(error) => judge(error, options),
        };
        result.outcome = ending.outcome;
        result.reason = Some(format!("step {number} of {total}, {}: {}", step.event, ending.what));
        result.step = Some(number);
        result.trace = ending.trace;
        result.log = Some(session.app.log()).filter(|log| !log.is_empty());
        break;
    }
    result.note = session.wanted_a_desktop.then_some(NO_DESKTOP);
    TestResult { seconds: (began.elapsed().as_secs_f64() * 1e3).round() / 1e3, ..result }
}

fn judge(error: StepError, options: &Options) -> Ending {
    let what = error.to_string();
    let (outcome, what, trace) = match error {
        StepError::Blocked(_) => {
            let seconds = options.block_timeout.as_secs_f64();
            (Outcome::Blocked, format!("{what} (waited {seconds} s)"), None)
        }
        StepError::Crashed(fault) => (Outcome::Crashed, what, Some(fault.trace)),
        StepError::Halted(Halt::Exited(_)) => {
            (Outcome::Crashed, format!("{what}, unexpectedly"), None)
        }
        StepError::Halted(Halt::Broken(trace)) => (Outcome::Crashed, what, Some(trace)),
        StepError::Halted(Halt::Frozen { threads, .. }) => (Outcome::Frozen, what, Some(threads)),
    };
    Ending { outcome, what, trace }
}
