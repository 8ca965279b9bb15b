//! Writes one shortest test, or one tour, for each target that is not yet covered.

use std::collections::{HashMap, HashSet, VecDeque};

use luthier_model::{EventIx, Graph, Names, Test};

use crate::Plan;
use crate::routes::Routes;
use crate::targets::{Cover, Target, Targets, performed};
use crate::tour::has_come_back;

/// A test counts as covering its targets from when it is returned until it is
/// [rejected](Plan::reject), so several can be tried at once.
pub struct Generator<'g> {
    pub(crate) graph: &'g Graph,
    pub(crate) targets: Targets<'g>,
    routes: Routes<'g>,
    order: Box<dyn Iterator<Item = usize>>,
    pub(crate) random: Option<fastrand::Rng>,
    pub(crate) longest: usize,
    tours: bool,
    /// How many times the tests so far cover each target.
    covered: HashMap<Target, usize>,
    /// Targets that got no test of their own, because another test covered them.
    passed_over: HashSet<Target>,
    reopened: VecDeque<Target>,
    pub(crate) shunned: HashSet<EventIx>,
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
            order: Box::new(targets.order(seed)),
            targets,
            routes: Routes::new(graph),
            random: seed.map(fastrand::Rng::with_seed),
            longest: usize::MAX,
            tours: false,
            covered: HashMap::new(),
            passed_over: HashSet::new(),
            reopened: VecDeque::new(),
            shunned: HashSet::new(),
            unreachable: Vec::new(),
            names: Names::default(),
        }
    }

    /// Writes no test of more than `longest` steps. With `tours`, each goes on to further targets.
    pub fn bounded(self, longest: usize, tours: bool) -> Self {
        Self { longest, tours, ..self }
    }

    /// Leaves out what `tests` cover already, and avoids their names.
    pub fn beyond<'t>(mut self, tests: impl IntoIterator<Item = &'t Test>) -> Self {
        for test in tests {
            self.names.claim(&test.name);
            self.credit(&performed(self.graph, test));
        }
        self
    }

    /// Gives no test this name.
    pub fn avoid_name(&mut self, name: &str) {
        self.names.claim(name);
    }

    /// Puts an event into no further test.
    pub fn shun(&mut self, event: EventIx) {
        self.shunned.insert(event);
    }

    /// Takes back what a test would have covered after its first `steps`.
    pub fn cut(&mut self, test: &Test, steps: usize) {
        let events = performed(self.graph, test);
        self.credit(&events[..steps.min(events.len())]);
        for target in self.targets.within(&events) {
            let times = self.covered.entry(target).or_default();
            *times = times.saturating_sub(1);
            if *times == 0 && self.passed_over.remove(&target) {
                self.reopened.push_back(target);
            }
        }
    }

    pub(crate) fn is_covered(&self, target: Target) -> bool {
        self.covered.get(&target).is_some_and(|&times| times > 0)
    }

    fn credit(&mut self, events: &[EventIx]) {
        for target in self.targets.within(events) {
            *self.covered.entry(target).or_default() += 1;
        }
    }
}

impl Iterator for Generator<'_> {
    type Item = Test;

    fn next(&mut self) -> Option<Test> {
        loop {
            let again = self.reopened.pop_front();
            let target = again.or_else(|| self.targets.get(self.order.next()?))?;
            if self.is_covered(target) {
                self.passed_over.insert(target);
                continue;
            }
            let Some(mut route) = self.routes.to(target).filter(|r| r.moves.len() <= self.longest)
            else {
                self.unreachable.push(target);
                continue;
            };
            if route.moves.iter().any(|(event, _)| self.shunned.contains(event)) {
                continue;
            }
            let mut name = target.describe(self.graph);
            // If the tour fails, its first target comes again, and then has a test to itself.
            let can_go_on = || route.can_go_on() && !has_come_back(self.graph, &route);
            if self.tours && again.is_none() && can_go_on() {
                self.passed_over.insert(target);
                route = self.tour(route);
                name = format!("tour from {name}");
            }
            self.credit(&route.events());
            return Some(route.test(self.graph, self.names.claim(&name)));
        }
    }
}

impl Plan for Generator<'_> {
    fn reject(&mut self, test: &Test) {
        self.cut(test, 0);
    }

    fn unreachable(&self) -> &[Target] {
        &self.unreachable
    }
}
