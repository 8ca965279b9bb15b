//! How much depends on each event, and how many tests each change breaks (section 4.5 of the
//! repair paper).

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ptr;

use fixedbitset::FixedBitSet;
use indexmap::{IndexMap, IndexSet};
use luthier_model::{DEFAULT_STATE, EventIx, Graph, Kind, Test};
use petgraph::algo::dominators;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::diff::outline::Outline;
use crate::{Change, Comparison};

/// The numbers of other events that depend on an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    /// Those that cannot be reached without it.
    pub dominates: usize,
    /// Those from which there is no way back to the first window without it. The events that close
    /// one dialog count as one, as OK and Cancel would otherwise excuse each other.
    pub post_dominates: usize,
}

impl Weight {
    pub fn greater(self) -> usize {
        self.dominates.max(self.post_dominates)
    }
}

/// A change, with the tests that it breaks.
pub struct Impact<'t> {
    pub change: Change,
    /// The greatest weight in the old model among the events concerned.
    pub weight: usize,
    pub tests: Vec<&'t Test>,
}

/// The weight of each event of `graph`.
pub fn weights(graph: &Graph) -> Vec<Weight> {
    let events = graph.events().len();
    // Edges lead through one node for each distinct set of followers, so there are few of them.
    let mut sets = IndexMap::new();
    let mut node_of = |set| {
        let entry = sets.entry(ptr::from_ref::<FixedBitSet>(set));
        let node = events + 1 + entry.index();
        entry.or_insert(set);
        node
    };
    let root = events;
    let mut edges: Vec<(usize, usize)> =
        (0..events).map(|e| (e, node_of(graph.follows(e)))).collect();
    let starts = graph.states().filter_map(|state| graph.starts(state));
    let entries: Vec<_> = starts.map(|set| (root, node_of(set))).collect();
    for (ix, set) in sets.values().enumerate() {
        edges.extend(set.ones().map(|event| (events + 1 + ix, event)));
    }
    let dominated = count_dominated(edges.iter().copied().chain(entries), root, |node| {
        usize::from(node < events)
    });

    let outline = Outline::new(graph);
    let mut first_closers = HashMap::new();
    let mut delegate: Vec<usize> = (0..events + 1 + sets.len()).collect();
    for event in (0..events).filter(|&event| graph.events()[event].kind == Kind::Closes) {
        delegate[event] = *first_closers.entry(outline.seats[event].parent).or_insert(event);
    }
    let is_home = |&event: &EventIx| {
        graph.events()[event].kind == Kind::Exits
            || graph.starts(DEFAULT_STATE).is_some_and(|set| !set.is_disjoint(graph.follows(event)))
    };
    let ways_home = edges.iter().copied().chain((0..events).filter(is_home).map(|e| (e, root)));
    let reversed = ways_home.map(|(from, to)| (delegate[to], delegate[from]));
    let post_dominated = count_dominated(reversed, root, |node| usize::from(node < events));

    let get = |counts: &[usize], node: usize| counts.get(node).copied().unwrap_or(0);
    let weight = |event| Weight {
        dominates: get(&dominated, event),
        post_dominates: get(&post_dominated, delegate[event]),
    };
    (0..events).map(weight).collect()
}

/// For each node, the summed `size` of the others that it dominates.
fn count_dominated(
    edges: impl Iterator<Item = (usize, usize)>,
    root: usize,
    size: impl Fn(usize) -> usize,
) -> Vec<usize> {
    let edges =
        edges.chain([(root, root)]).map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to)));
    let graph = DiGraph::<(), ()>::from_edges(edges);
    let tree = dominators::simple_fast(&graph, NodeIndex::new(root));
    let mut counts = vec![0; graph.node_count()];
    // A dominator is finished after every node that it dominates.
    let mut order = petgraph::visit::DfsPostOrder::new(&graph, NodeIndex::new(root));
    while let Some(node) = order.next(&graph) {
        if let Some(above) = tree.immediate_dominator(node) {
            counts[above.index()] += counts[node.index()] + size(node.index());
        }
    }
    counts
}

impl Comparison<'_> {
    /// The changes that break tests, the one that breaks most first.
    pub fn impacts<'t>(&self, tests: &'t [Test]) -> Vec<Impact<'t>> {
        let mut broken = IndexMap::<Change, Vec<&Test>>::new();
        for test in tests.iter().filter(|test| !self.is_usable(test)) {
            let changes: IndexSet<Change> =
                self.causes(test).into_iter().map(|c| c.change).collect();
            changes.into_iter().for_each(|change| broken.entry(change).or_default().push(test));
        }
        let weights = weights(self.old);
        let weigh = |id: &String| self.old.resolve(id).map_or(0, |event| weights[event].greater());
        let mut impacts: Vec<Impact> = (broken.into_iter())
            .map(|(change, tests)| {
                let weight = match &change {
                    Change::StateGone(_) | Change::Unheard(_) => 0,
                    Change::EdgeDeleted { from, to } => weigh(from).max(weigh(to)),
                    Change::Deleted(event)
                    | Change::Unknown(event)
                    | Change::Renamed { old: event, .. }
                    | Change::Unavailable { event, .. } => weigh(event),
                };
                Impact { change, weight, tests }
            })
            .collect();
        impacts.sort_by_key(|impact| Reverse((impact.tests.len(), impact.weight)));
        impacts
    }
}
