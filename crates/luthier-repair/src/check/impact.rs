//! How many tests each change breaks (section 4.5 of the repair paper).

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use luthier_model::Test;

use crate::{Change, Comparison, weights};

/// A change, with the tests that it breaks.
pub struct Impact<'t> {
    pub change: Change,
    /// The greatest weight in the old model among the events concerned.
    pub weight: usize,
    pub tests: Vec<&'t Test>,
}

impl Comparison<'_> {
    /// The changes that break tests, the one that breaks most first.
    pub fn impacts<'t>(&self, tests: &'t [Test]) -> Vec<Impact<'t>> {
        let mut broken = IndexMap::<Change, Vec<&Test>>::new();
        for test in tests.iter().filter(|test| !self.is_usable(test)) {
            let changes: IndexSet<Change> =
                self.causes(test).into_iter().map(|c| c.change).collect();
            for change in changes {
                broken.entry(change).or_default().push(test);
            }
        }
        let weights = weights(self.old);
        let weigh = |id: &String| self.old.resolve(id).map_or(0, |event| weights[event].greater());
        let mut impacts = Vec::new();
        for (change, tests) in broken {
            let weight = match &change {
                Change::StateGone(_) | Change::Unheard(_) => 0,
                Change::EdgeDeleted { from, to } => weigh(from).max(weigh(to)),
                Change::Deleted(event)
                | Change::Unknown(event)
                | Change::Renamed { old: event, .. }
                | Change::Unavailable { event, .. } => weigh(event),
            };
            impacts.push(Impact { change, weight, tests });
        }
        impacts.sort_by_key(|impact| Reverse((impact.tests.len(), impact.weight)));
        impacts
    }
}
