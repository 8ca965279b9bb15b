//! A replay with progress, whose memory does not grow with the evidence of each test.

use luthier_drive::{Replayer, TestResult};
use luthier_model::Test;
use luthier_plan::Plan;
use luthier_workflow::{Bench, Tried};

use super::{Live, Meter};
use crate::output;

/// A report with more would be too large to open, and nobody looks at so many.
const MOST_WITH_PICTURES: usize = 50;
const MOST_WITH_TIMELINES: usize = 200;

impl Bench for Live {
    fn replay(&mut self, tests: &[Test]) -> Vec<Option<TestResult>> {
        Live::replay(self, tests)
    }

    fn has_stopped(&self) -> bool {
        Live::has_stopped(self)
    }
}

impl Live {
    /// Up to `most` tests that pass, and those that did not.
    pub fn verified(&mut self, plan: &mut dyn Plan, most: usize) -> (Tried, Tried) {
        luthier_workflow::verified_tests(self, plan, most)
    }

    /// The result of each test that was finished.
    pub fn replay(&mut self, tests: &[Test]) -> Vec<Option<TestResult>> {
        self.replay_each(tests, |_, _| ())
    }

    /// `report` gets each result as it comes, and alone sees the GUI's states.
    pub fn replay_each(
        &mut self,
        tests: &[Test],
        mut report: impl FnMut(&Test, &mut TestResult),
    ) -> Vec<Option<TestResult>> {
        let mut results = vec![None; tests.len()];
        if self.has_stopped() || tests.is_empty() {
            return results;
        }
        let meter = (!self.is_quiet).then(|| Meter::new("replay", tests.len()));
        let (mut done, mut passed, mut failures) = (0, 0, self.failures);
        let on_result = |position: usize, mut result: TestResult| {
            match &meter {
                Some(meter) => meter.suspend(|| report(&tests[position], &mut result)),
                None => report(&tests[position], &mut result),
            }
            done += 1;
            passed += usize::from(result.passed());
            failures += usize::from(!result.passed() && !self.is_quiet);
            meter.iter().for_each(|meter| meter.set(done, tests.len(), format!("{passed} passed")));
            let evidence = &mut result.evidence;
            evidence.states = Vec::new();
            if failures > MOST_WITH_TIMELINES {
                (evidence.timeline, evidence.tree) = Default::default();
            } else if failures > MOST_WITH_PICTURES {
                evidence.timeline.iter_mut().for_each(|moment| moment.png = None);
            }
            results[position] = Some(result);
        };
        let replayer = Replayer::new(&self.launcher, &self.options);
        let ending =
            self.until(self.deadline, async |stop| replayer.replay(tests, stop, on_result).await);
        drop(meter);
        if let Some(why) = replayer.why_not_warm() {
            output::note(format_args!(
                "warning: each test gets a fresh JVM, as the app does not restart in a warm one: {why}"
            ));
            self.options.warm = false;
        }
        (self.failure, self.failures) = (ending.err(), failures);
        self.warn_of_start_fault(
            results.iter().flatten().find_map(|r| r.evidence.start_fault.as_ref()),
        );
        results
    }
}
