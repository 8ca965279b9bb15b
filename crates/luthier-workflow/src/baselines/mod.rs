//! Baselines: what the GUI showed in a good run, which later runs must show again.
//!
//! A run never changes what a baseline expects. It writes a *proposal*, `FILE.new`, and the user
//! accepts that with `luthier accept`.

mod compare;
pub(crate) mod store;
mod take;

use std::path::{Path, PathBuf};

use indexmap::{IndexMap, IndexSet};
use luthier_drive::{TestResult, clock_masks};
use luthier_model::Test;
use luthier_model::baseline::{Baseline, Difference, Mask};
use luthier_model::text::count;

pub(crate) use compare::BaselineComparison;
pub(crate) use take::take;

/// What a run has to say about its baseline. Empty if it has none.
#[derive(Default)]
pub struct BaselineFindings {
    /// Each difference once, in words.
    pub changes: Vec<String>,
    /// The names of the tests of which the baseline expects nothing.
    pub without_baseline: Vec<String>,
    /// What the comparison leaves out, in words.
    pub masked: Vec<String>,
    /// The baseline for which these changes await `luthier accept`.
    pub awaits_acceptance: Option<PathBuf>,
}

impl BaselineFindings {
    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.without_baseline.is_empty()
    }

    /// The changes have been written as a proposal beside `baseline`.
    pub(crate) fn propose(&mut self, changes: Vec<String>, baseline: &Path) {
        self.awaits_acceptance = (!changes.is_empty()).then(|| baseline.to_owned());
        self.changes = changes;
    }
}

/// Each difference once, with the number of tests that show it.
pub(crate) fn grouped(differences: impl IntoIterator<Item = (String, Difference)>) -> Vec<String> {
    let mut tests = IndexMap::<Difference, IndexSet<String>>::new();
    for (test, difference) in differences {
        tests.entry(difference).or_default().insert(test);
    }
    let in_words = |(difference, tests): (Difference, IndexSet<String>)| {
        format!("{difference} (in {})", count(tests.len(), "test"))
    };
    tests.into_iter().map(in_words).collect()
}

/// Each mask of a baseline and of the user, in words.
pub(crate) fn masked(baseline: &Baseline, users_masks: &[Mask]) -> Vec<String> {
    let all = baseline.masks.iter().chain(&baseline.former_masks).chain(users_masks);
    let distinct: IndexSet<String> = all.map(Mask::to_string).collect();
    distinct.into_iter().collect()
}

/// Moves the states of a run that went to its end into a baseline.
fn take_states(baseline: &mut Baseline, test: &Test, result: &mut TestResult) {
    let zone = baseline.environment.as_ref().map(|own| own.time_zone.clone()).unwrap_or_default();
    let states = std::mem::take(&mut result.evidence.states);
    baseline.insert_run(test, states, |state| clock_masks(state, &zone));
}
