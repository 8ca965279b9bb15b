//! How much of a model depends on each event (section 4.5 of the repair paper).

use std::collections::HashMap;
use std::ptr;

use fixedbitset::FixedBitSet;
use indexmap::IndexMap;
use luthier_model::{DEFAULT_STATE, EventIx, Graph, Kind};
use petgraph::algo::dominators;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use crate::diff::outline::Outline;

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

/// The weight of each event of `graph`.
pub fn weights(graph: &Graph) -> Vec<Weight> {
    let flow = Flow::new(graph);
    let dominated = flow.count_dominated(flow.edges.iter().chain(&flow.entries).copied());

    // Post-dominators are the dominators of the reversed graph.
    let stand_ins = flow.one_closer_for_each_dialog(graph);
    let leads_home = |&event: &EventIx| {
        graph.events()[event].kind == Kind::Exits
            || graph.starts(DEFAULT_STATE).is_some_and(|set| !set.is_disjoint(graph.follows(event)))
    };
    let ways_home = (0..flow.events).filter(leads_home).map(|event| (event, flow.root));
    let forwards = flow.edges.iter().copied().chain(ways_home);
    let reversed = forwards.map(|(from, to)| (stand_ins[to], stand_ins[from]));
    let post_dominated = flow.count_dominated(reversed);

    let weight = |event: EventIx| Weight {
        dominates: dominated[event],
        post_dominates: post_dominated[stand_ins[event]],
    };
    (0..flow.events).map(weight).collect()
}

type Node = usize;

/// A graph with few edges, as they lead through one node for each distinct set of followers. The
/// events are the first nodes, then comes the root, and then the sets.
struct Flow {
    events: usize,
    nodes: usize,
    root: Node,
    /// From each event to its set of followers, and from each set to its members.
    edges: Vec<(Node, Node)>,
    /// From the root to the set of each initial state.
    entries: Vec<(Node, Node)>,
}

impl Flow {
    fn new(graph: &Graph) -> Self {
        let events = graph.events().len();
        let (root, first_set) = (events, events + 1);
        // A graph keeps equal sets once, so their addresses identify them.
        let mut sets = IndexMap::new();
        let mut node_of = |set| {
            let (position, _) = sets.insert_full(ptr::from_ref::<FixedBitSet>(set), set);
            first_set + position
        };
        let mut edges: Vec<_> =
            (0..events).map(|event| (event, node_of(graph.follows(event)))).collect();
        let starts = graph.states().filter_map(|state| graph.starts(state));
        let entries = starts.map(|set| (root, node_of(set))).collect();
        for (node, set) in (first_set..).zip(sets.values()) {
            edges.extend(set.ones().map(|event| (node, event)));
        }
        Self { events, nodes: first_set + sets.len(), root, edges, entries }
    }

    /// For each node, the one that stands for it: itself, or the first that closes the same dialog.
    fn one_closer_for_each_dialog(&self, graph: &Graph) -> Vec<Node> {
        let outline = Outline::new(graph);
        let mut first_closers = HashMap::new();
        let mut stand_ins: Vec<Node> = (0..self.nodes).collect();
        for event in (0..self.events).filter(|&event| graph.events()[event].kind == Kind::Closes) {
            stand_ins[event] = *first_closers.entry(outline.seats[event].parent).or_insert(event);
        }
        stand_ins
    }

    /// For each node, how many other events it dominates, on the ways from the root by `edges`.
    fn count_dominated(&self, edges: impl Iterator<Item = (Node, Node)>) -> Vec<usize> {
        let root = NodeIndex::new(self.root);
        let edges = edges.map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to)));
        // The loop puts the root into the graph even if no other edge does.
        let graph = DiGraph::<(), ()>::from_edges(edges.chain([(root, root)]));
        let tree = dominators::simple_fast(&graph, root);
        let mut counts = vec![0; self.nodes];
        // A dominator is finished after every node that it dominates.
        let mut order = DfsPostOrder::new(&graph, root);
        while let Some(node) = order.next(&graph) {
            if let Some(dominator) = tree.immediate_dominator(node) {
                let itself = if node.index() < self.events { 1 } else { 0 };
                counts[dominator.index()] += counts[node.index()] + itself;
            }
        }
        counts
    }
}
