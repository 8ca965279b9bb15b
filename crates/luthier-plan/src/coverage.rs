//! How much of a model a suite exercises.

use std::collections::{HashMap, HashSet};

use luthier_model::{Event, Graph, Test};

use crate::targets::{Cover, Target, Targets, walk};

/// The events and edges that some tests cover. A test counts up to its first illegal step, and
/// a skipped one not at all.
pub struct Coverage<'g> {
    pub events: Tally<'g>,
    pub edges: Tally<'g>,
    /// The position of each test that is not legal in the model, with that of the step at fault.
    pub illegal: Vec<(usize, usize)>,
    /// How many tests were counted.
    pub tests: usize,
    /// The reason for each event that the rip did not explore.
    unexplored: HashMap<&'g str, &'g str>,
    graph: &'g Graph,
}

/// Coverage by one criterion.
pub struct Tally<'g> {
    targets: Targets<'g>,
    /// The events in no group. They count, although no test can be made for them.
    out_of_reach: Vec<Target>,
    covered: HashSet<Target>,
    graph: &'g Graph,
}

/// What a model knows too little of, so that even a full tally does not cover the app.
#[derive(Debug, PartialEq)]
pub struct Gaps {
    /// Events that the rip never saw enabled.
    pub never_enabled: usize,
    /// Events that the rip was told to leave alone, or could not perform.
    pub left_alone: usize,
    /// Events behind which there may be more.
    pub unexplored: usize,
}

impl<'g> Coverage<'g> {
    pub fn of<'t>(graph: &'g Graph, tests: impl IntoIterator<Item = &'t Test>) -> Self {
        let tally = |cover, out_of_reach| Tally {
            targets: Targets::new(graph, cover),
            out_of_reach,
            covered: HashSet::new(),
            graph,
        };
        let ungrouped = graph.grouped().zeroes().map(Target::Event).collect();
        let (events, edges) = (tally(Cover::Events, ungrouped), tally(Cover::Edges, Vec::new()));
        let unexplored =
            graph.model().unexplored.iter().map(|it| (&*it.event, &*it.reason)).collect();
        let mut coverage = Self { events, edges, illegal: Vec::new(), unexplored, graph, tests: 0 };
        tests.into_iter().for_each(|test| coverage.add(test));
        coverage
    }

    /// Of tests that the app has been seen to perform, whether or not the model allows them.
    pub fn of_what_was_performed(graph: &'g Graph, tests: &[Test]) -> Self {
        let mut coverage = Self::of(graph, []);
        for test in tests {
            let events = Vec::from_iter(test.steps.iter().map(|step| graph.resolve(&step.event)));
            coverage.events.covered.extend(events.iter().flatten().copied().map(Target::Event));
            for run in events.split(Option::is_none) {
                let run = Vec::from_iter(run.iter().flatten().copied());
                coverage.edges.covered.extend(coverage.edges.targets.within(&run));
            }
        }
        Self { tests: tests.len(), ..coverage }
    }

    /// The likely reason why the rip did not perform an event, if it did not.
    pub fn why_out_of_reach(&self, target: Target) -> Option<String> {
        let Target::Event(ix) = target else { return None };
        let (model, event) = (self.graph.model(), &self.graph.events()[ix]);
        if let Some(reason) = self.unexplored.get(event.id.as_str()) {
            return Some(format!("not explored: {reason}"));
        }
        self.events.out_of_reach.binary_search_by_key(&ix, |target| target.first()).ok()?;
        Some(match event {
            _ if !self.graph.is_ripped() => "it is in no group".into(),
            Event { avoid: true, .. } => "it is left alone".into(),
            Event { invisible: true, .. } => "the app never shows it".into(),
            _ if model.incomplete => "still disabled when the rip was cut short".into(),
            Event { needs, .. } if !needs.is_empty() => {
                format!("never enabled; the app decides that by {}", needs.join(", "))
            }
            _ => "never enabled; it may need a document, a server or a device".into(),
        })
    }

    pub fn add(&mut self, test: &Test) {
        let (events, illegal) =
            if test.is_skipped() { Default::default() } else { walk(self.graph, test) };
        self.illegal.extend(illegal.map(|step| (self.tests, step)));
        for tally in [&mut self.events, &mut self.edges] {
            tally.covered.extend(tally.targets.within(&events));
        }
        self.tests += 1;
    }
}

impl Tally<'_> {
    pub fn covered(&self) -> usize {
        self.covered.len()
    }

    pub fn total(&self) -> usize {
        self.targets.len() + self.out_of_reach.len()
    }

    pub fn gaps(&self) -> Gaps {
        let (events, grouped) = (self.graph.events(), self.graph.grouped());
        let left_alone = grouped.zeroes().filter(|&event| events[event].avoid).count();
        let unexplored: HashSet<_> =
            self.graph.model().unexplored.iter().map(|u| &u.event).collect();
        let never_enabled = grouped.count_zeroes(..) - left_alone;
        Gaps { never_enabled, left_alone, unexplored: unexplored.len() }
    }

    /// What no test covers, in the model's order, and last the events that none can.
    pub fn uncovered(&self) -> impl Iterator<Item = Target> {
        self.targets
            .iter()
            .chain(self.out_of_reach.iter().copied())
            .filter(|target| !self.covered.contains(target))
    }
}
