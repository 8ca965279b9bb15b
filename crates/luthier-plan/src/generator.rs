//! Writes one shortest test for each target that is not yet covered.

use std::collections::{HashMap, HashSet, VecDeque};

use luthier_model::{DEFAULT_STATE, Graph, Names, Step, Test};

use crate::routes::{Route, Routes};
use crate::shuffle::Shuffle;
use crate::targets::{Cover, Target, Targets, performed};

/// An iterator of tests, which does no more work than is asked of it.
///
/// A test counts as covering its targets from when it is returned until it is
/// [rejected](Self::reject), so several can be tried at once. After a rejection there may be more
/// tests, even if the iterator had ended.
pub struct Generator<'g> {
    graph: &'g Graph,
    targets: Targets<'g>,
    routes: Routes<'g>,
    order: Shuffle,
    /// How many times the tests so far cover each target.
    covered: HashMap<Target, usize>,
    /// Targets that got no test of their own, because another test covered them.
    passed_over: HashSet<Target>,
    reopened: VecDeque<Target>,
    unreachable: Vec<Target>,
    names: Names,
}

impl<'g> Generator<'g> {
    /// With a seed the targets come in random order, so that the first tests are a sample from the
    /// whole model. Without one they come in the model's order.
    pub fn new(graph: &'g Graph, cover: Cover, seed: Option<u64>) -> Self {
        let targets = Targets::new(graph, cover);
        Self {
            graph,
            order: Shuffle::new(targets.len(), seed),
            targets,
            routes: Routes::new(graph),
            covered: HashMap::new(),
            passed_over: HashSet::new(),
            reopened: VecDeque::new(),
            unreachable: Vec::new(),
            names: Names::default(),
        }
    }

    /// Leaves out what `tests` cover already, and avoids their names.
    pub fn beyond<'t>(mut self, tests: impl IntoIterator<Item = &'t Test>) -> Self {
        for test in tests {
            self.names.claim(&test.name);
            self.credit(test);
        }
        self
    }

    /// Takes back a test that did not run. Whatever else relied on it gets a test of its own.
    pub fn reject(&mut self, test: &Test) {
        for target in self.targets.within(&performed(self.graph, test)) {
            let times = self.covered.entry(target).or_default();
            *times = times.saturating_sub(1);
            if *times == 0 && self.passed_over.remove(&target) {
                self.reopened.push_back(target);
            }
        }
    }

    /// The targets met so far to which the model knows no way.
    pub fn unreachable(&self) -> &[Target] {
        &self.unreachable
    }

    fn credit(&mut self, test: &Test) {
        for target in self.targets.within(&performed(self.graph, test)) {
            *self.covered.entry(target).or_default() += 1;
        }
    }

    fn write(&mut self, target: Target, route: &Route) -> Test {
        let step = |&(event, value): &(usize, Option<&str>)| {
            Step::new(&self.graph.events()[event].id).with_value(value.map(str::to_owned))
        };
        let mut steps: Vec<Step> = route.moves.iter().map(step).collect();
        if let Some(last) = steps.last_mut().filter(|_| !route.exits) {
            last.exits = Some(false);
        }
        Test {
            name: self.names.claim(&target.describe(self.graph)),
            state: (route.state != DEFAULT_STATE).then(|| route.state.to_owned()),
            steps,
            ..Test::default()
        }
    }
}

impl Iterator for Generator<'_> {
    type Item = Test;

    fn next(&mut self) -> Option<Test> {
        loop {
            let target =
                self.reopened.pop_front().or_else(|| self.targets.get(self.order.next()?))?;
            if self.covered.get(&target).is_some_and(|&times| times > 0) {
                self.passed_over.insert(target);
            } else if let Some(route) = self.routes.to(target) {
                let test = self.write(target, &route);
                self.credit(&test);
                return Some(test);
            } else {
                self.unreachable.push(target);
            }
        }
    }
}
