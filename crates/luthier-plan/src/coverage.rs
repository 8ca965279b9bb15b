//! How much of a model a suite exercises.

use std::collections::HashSet;

use luthier_model::{Graph, Test};

use crate::targets::{Cover, Target, Targets, performed};

/// The events and edges that some tests cover. A test counts up to its first illegal step.
pub struct Coverage<'g> {
    pub events: Tally<'g>,
    pub edges: Tally<'g>,
    /// The position of each test that is not legal in the model, with that of the step at fault.
    pub illegal: Vec<(usize, usize)>,
}

/// Coverage by one criterion.
pub struct Tally<'g> {
    targets: Targets<'g>,
    covered: HashSet<Target>,
}

impl<'g> Coverage<'g> {
    pub fn of<'t>(graph: &'g Graph, tests: impl IntoIterator<Item = &'t Test>) -> Self {
        let tally = |cover| Tally { targets: Targets::new(graph, cover), covered: HashSet::new() };
        let mut coverage =
            Self { events: tally(Cover::Events), edges: tally(Cover::Edges), illegal: Vec::new() };
        for (position, test) in tests.into_iter().enumerate() {
            let events = performed(graph, test);
            if events.len() < test.steps.len() {
                coverage.illegal.push((position, events.len()));
            }
            for tally in [&mut coverage.events, &mut coverage.edges] {
                tally.covered.extend(tally.targets.within(&events));
            }
        }
        coverage
    }
}

impl Tally<'_> {
    pub fn covered(&self) -> usize {
        self.covered.len()
    }

    pub fn total(&self) -> usize {
        self.targets.len()
    }

    /// What no test covers, in the model's order.
    pub fn uncovered(&self) -> impl Iterator<Item = Target> {
        self.targets.iter().filter(|target| !self.covered.contains(target))
    }
}
