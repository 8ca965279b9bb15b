//! What an error means for the test that it has ended.

use luthier_model::Test;

use super::Run;
use crate::fault::own_frames;
use crate::session::StepError;
use crate::{App, Halt, Outcome, TestResult};

impl<A: App> Run<'_, A> {
    /// Fills in the outcome of an error in the step of that number, and returns what happened.
    pub(super) fn judge(
        &mut self,
        error: StepError,
        number: usize,
        test: &Test,
        result: &mut TestResult,
    ) -> String {
        let mut what = error.to_string();
        let event = number.checked_sub(1).map_or("the start", |ix| &test.steps[ix].event);
        // The top of a stuck thread's stack moves about, and the bottom is its handler.
        let stuck = |kind: &str, threads: &str| {
            let first = threads.split("\n\"").next().unwrap_or_default();
            let method = own_frames(first).last().and_then(|frame| frame.split('(').next());
            format!("{kind} in {}", method.unwrap_or(event))
        };
        (result.outcome, result.cause, result.trace) = match error {
            StepError::Blocked(_) => {
                what += &format!(" (waited {} s)", self.patience.as_secs_f64());
                (Outcome::Blocked, None, None)
            }
            StepError::Unmet(_) => {
                (Outcome::Failed, Some(crate::screen::text::without_numbers(&what)), None)
            }
            StepError::Differs(shortfall) => {
                result.difference = Some(shortfall.contrast);
                (Outcome::Failed, Some(crate::screen::text::without_numbers(&what)), None)
            }
            StepError::Crashed(fault) => {
                self.evidence.blames_the_sandbox = fault.want().is_some();
                result.note = fault.want().map(|want| format!("the app had no {want}"));
                (Outcome::Crashed, Some(fault.cause()), Some(fault.trace))
            }
            StepError::Halted(Halt::Exited(status)) => {
                self.evidence.exited_cleanly = status == Some(0);
                what += ", unexpectedly";
                (Outcome::Crashed, Some(format!("{what}, at {event}")), None)
            }
            StepError::Halted(Halt::Broken(trace)) => {
                (Outcome::Inconclusive, Some(what.clone()), Some(trace))
            }
            StepError::Halted(Halt::Frozen { threads, .. }) => {
                (Outcome::Frozen, Some(stuck("a freeze", &threads)), Some(threads))
            }
            StepError::Halted(Halt::Deadlocked(threads)) => {
                (Outcome::Frozen, Some(stuck("a deadlock", &threads)), Some(threads))
            }
        };
        result.blame(test, number, &what);
        what
    }
}
