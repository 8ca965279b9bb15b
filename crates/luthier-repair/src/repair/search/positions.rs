//! Numbers the walkers that a search meets, so that it compares and remembers integers.

use std::ptr;

use indexmap::IndexSet;
use luthier_model::{EventIx, Graph, Walker};
use rustc_hash::{FxBuildHasher, FxHashMap};

pub(super) type Position = usize;

pub(super) struct Positions<'g> {
    graph: &'g Graph,
    /// Each with the address of its observed edges, in which equal walkers can differ.
    walkers: IndexSet<(Walker<'g>, usize), FxBuildHasher>,
    /// Where each event leads, unless that depends on its value.
    steps: FxHashMap<(Position, EventIx), Position>,
}

impl<'g> Positions<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        Self { graph, walkers: IndexSet::default(), steps: FxHashMap::default() }
    }

    pub fn len(&self) -> usize {
        self.walkers.len()
    }

    pub fn number(&mut self, walker: Walker<'g>) -> Position {
        let edges = ptr::from_ref(walker.edges()).addr();
        self.walkers.insert_full((walker, edges)).0
    }

    pub fn walker(&self, position: Position) -> &Walker<'g> {
        &self.walkers[position].0
    }

    pub fn after(&mut self, position: Position, event: EventIx, value: Option<&str>) -> Position {
        let value_matters = value.is_some() && !self.graph.events()[event].cases.is_empty();
        if !value_matters && let Some(&known) = self.steps.get(&(position, event)) {
            return known;
        }
        let mut walker = self.walker(position).clone();
        walker.perform(event, value);
        let after = self.number(walker);
        if !value_matters {
            self.steps.insert((position, event), after);
        }
        after
    }
}
