//! The things that a suite can cover, numbered so that they can be sampled without being listed.

use fixedbitset::FixedBitSet;
use luthier_model::{EventIx, Graph, Knowledge, Test, Walker};

/// A coverage criterion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Events,
    Edges,
}

/// An event to perform, or two to perform one after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Event(EventIx),
    Edge(EventIx, EventIx),
}

impl Target {
    /// The target in words, which is also the name of its test.
    pub fn describe(self, graph: &Graph) -> String {
        let id = |event: EventIx| &graph.events()[event].id;
        match self {
            Self::Event(event) => id(event).clone(),
            Self::Edge(from, to) => format!("{}, then {}", id(from), id(to)),
        }
    }
}

/// The targets of one criterion, in the model's order.
pub(crate) struct Targets<'g> {
    graph: &'g Graph,
    cover: Cover,
    /// An event in no group was never enabled, so neither it nor an edge from it is a target.
    grouped: FixedBitSet,
    /// For each event, how many targets begin with it or with an earlier event.
    ends: Vec<usize>,
}

impl<'g> Targets<'g> {
    pub fn new(graph: &'g Graph, cover: Cover) -> Self {
        let grouped = graph.grouped();
        let mut total = 0;
        let ends = (0..graph.events().len())
            .map(|event| {
                total += match cover {
                    _ if !grouped[event] => 0,
                    Cover::Events => 1,
                    Cover::Edges => graph.follows(event).count_ones(..),
                };
                total
            })
            .collect();
        Self { graph, cover, grouped, ends }
    }

    pub fn len(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn get(&self, number: usize) -> Option<Target> {
        let event = self.ends.partition_point(|&end| end <= number);
        let from_last = self.ends.get(event)? - number - 1;
        Some(match self.cover {
            Cover::Events => Target::Event(event),
            Cover::Edges => {
                Target::Edge(event, self.graph.follows(event).ones().nth_back(from_last)?)
            }
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Target> {
        self.grouped.ones().flat_map(|event| {
            let alone = (self.cover == Cover::Events).then_some(Target::Event(event));
            let followers = (self.cover == Cover::Edges).then(|| self.graph.follows(event).ones());
            let edges = followers.into_iter().flatten().map(move |to| Target::Edge(event, to));
            alone.into_iter().chain(edges)
        })
    }

    /// The targets among events that were performed in this order.
    pub fn within(&self, events: &[EventIx]) -> Vec<Target> {
        match self.cover {
            Cover::Events => {
                events.iter().filter(|&&e| self.grouped[e]).map(|&e| Target::Event(e)).collect()
            }
            Cover::Edges => events
                .windows(2)
                .filter(|pair| self.grouped[pair[0]] && self.graph.follows(pair[0])[pair[1]])
                .map(|pair| Target::Edge(pair[0], pair[1]))
                .collect(),
        }
    }
}

/// The events that `test` performs before it would block.
pub(crate) fn performed(graph: &Graph, test: &Test) -> Vec<EventIx> {
    let Some(mut walker) = Walker::start(graph, test.state(), Knowledge::State) else {
        return Vec::new();
    };
    let events = test.steps.iter().map_while(|step| {
        let event = graph.resolve(&step.event).filter(|&event| walker.check(event).is_ok())?;
        walker.perform(event, step.value());
        Some(event)
    });
    events.collect()
}
