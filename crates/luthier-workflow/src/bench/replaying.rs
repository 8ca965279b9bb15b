//! A replay with progress, whose memory does not grow with the evidence of each test.

use luthier_drive::{Launcher, Replayer, TestResult};
use luthier_model::Test;

use super::Bench;
use crate::Progress;

impl<L: Launcher> Bench<L> {
    /// The result of each test that was finished.
    pub async fn replay(&mut self, tests: &[Test]) -> Vec<Option<TestResult>> {
        self.replay_each(tests, |_, _| ()).await
    }

    /// `on_result` gets each result as it comes, and alone sees the GUI's states.
    pub(crate) async fn replay_each(
        &mut self,
        tests: &[Test],
        mut on_result: impl FnMut(&Test, &mut TestResult),
    ) -> Vec<Option<TestResult>> {
        let mut results = vec![None; tests.len()];
        if self.has_stopped() || tests.is_empty() {
            return results;
        }
        let (total, mut done, mut passed) = (tests.len(), 0, 0);
        self.show(Progress::Replay { done, total, passed });
        let mut proposals = std::mem::take(&mut self.proposals);
        let mut allowance = std::mem::take(&mut self.allowance);
        let picture_folder = &self.options.picture_folder;
        let keep = |position: usize, mut result: TestResult| {
            result.place = self.stream.place_of(&result.name);
            if let Some((provenance, trace)) =
                self.provenance.as_ref().zip(result.evidence.steps.as_mut())
            {
                provenance.annotate(trace, &tests[position], &self.profile.project);
            }
            allowance.fit(&mut result);
            on_result(&tests[position], &mut result);
            if !self.is_experimenting
                && let Err(why) = proposals.note(&tests[position], &result, picture_folder)
            {
                self.stream.warn(why);
            }
            done += 1;
            passed += usize::from(result.passed());
            self.show(Progress::Replay { done, total, passed });
            result.evidence.states = Vec::new();
            result.evidence.picture_changes = Vec::new();
            results[position] = Some(result);
        };
        let replayer = Replayer::new(&self.launcher, &self.options);
        let ending =
            self.until(self.deadline, async |stop| replayer.replay(tests, stop, keep).await).await;
        self.show(Progress::Ended);

        if let Some(why) = replayer.why_not_warm() {
            self.stream.warn(format_args!("each test gets a fresh JVM, as {why}"));
            self.options.warm = false;
        }
        self.failed_launch = ending.err();
        self.allowance = allowance;
        self.proposals = proposals;
        let mut finished = results.iter().flatten();
        if let Some(fault) = finished.find_map(|result| result.evidence.start_fault.as_ref()) {
            self.warn_of_start_fault(fault);
        }
        results
    }

    fn show(&self, progress: Progress) {
        // A bar would be drawn over the prompt of a pause.
        if !self.is_experimenting && self.options.pause.is_none() {
            self.stream.progress(progress);
        }
    }
}
