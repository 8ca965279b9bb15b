//! Compares a replay with a baseline.

use std::path::Path;

use luthier_drive::{Launcher, TestResult};
use luthier_model::baseline::{Baseline, Difference, Mask, Oracle};
use luthier_model::text::count;
use luthier_model::{FileError, Test};

use super::{grouped, store, take_states};
use crate::Bench;

/// A comparison with a baseline, and what the baseline would be if its findings were accepted.
pub(crate) struct BaselineComparison {
    proposal: Baseline,
    /// Each with the name of its test.
    differences: Vec<(String, Difference)>,
    /// How many of the baseline's tests have not run.
    unseen: usize,
    users_masks: Vec<Mask>,
}

impl BaselineComparison {
    /// Replays `tests` with the baseline as an oracle. `on_result` gets each result as it comes.
    pub async fn replay<L: Launcher>(
        bench: &mut Bench<L>,
        tests: &[Test],
        baseline: Baseline,
        oracle: Oracle,
        mut on_result: impl FnMut(&mut TestResult),
    ) -> (Self, Vec<Option<TestResult>>) {
        if baseline.cut_tests() > 0 {
            bench.stream.warn(format_args!(
                "for {}, the baseline is from an earlier Luthier, which saw only the start \
                 of tables and texts and masked whole values; \
                 to renew it, replay a good version with --save-baseline",
                count(baseline.cut_tests(), "test")
            ));
        }
        bench.options.keeps_states = true;
        bench.options.oracles.baseline = Some((baseline.clone(), oracle));
        let mut comparison = Self {
            unseen: baseline.tests().count(),
            proposal: baseline,
            differences: Vec::new(),
            users_masks: bench.options.oracles.masks.clone(),
        };
        let see = |test: &Test, result: &mut TestResult| {
            comparison.see(test, result);
            on_result(result);
        };
        let results = bench.replay_each(tests, see).await;
        bench.options.keeps_states = false;
        bench.options.oracles.baseline = None;
        (comparison, results)
    }

    fn see(&mut self, test: &Test, result: &mut TestResult) {
        if !test.must_pass() || !self.proposal.has(test) {
            return;
        }
        self.unseen = self.unseen.saturating_sub(1);
        let failing = result.mismatches.iter().map(|mismatch| &mismatch.difference);
        let found: Vec<Difference> = failing.chain(&result.evidence.excused).cloned().collect();
        if result.ran_to_its_end() && (self.proposal.carried || !found.is_empty()) {
            take_states(&mut self.proposal, test, result);
        }
        self.differences.extend(found.into_iter().map(|one| (test.name.clone(), one)));
    }

    /// The changes in words.
    pub fn changes(self) -> Vec<String> {
        grouped(self.differences)
    }

    /// The same. If there are any, a proposal is also written beside the baseline's file.
    pub fn propose(mut self, baseline: &Path) -> Result<Vec<String>, FileError> {
        self.proposal.carried &= self.unseen > 0;
        let _lock = store::lock(baseline)?;
        if !self.differences.is_empty() {
            self.proposal.compacted(&self.users_masks).save(&store::proposal_path(baseline))?;
        } else if self.unseen == 0 {
            store::withdraw_proposal(baseline);
        }
        Ok(grouped(self.differences))
    }
}
