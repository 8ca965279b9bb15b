//! What can be got at by opening menus, tabs and windows alone.
//!
//! This gives the event-interaction graph: its vertices are the events that act, close or exit, and
//! one follows another when only such openings lie between them.

use indexmap::IndexMap;
use luthier_model::{EventIx, Graph};

use crate::route::{Route, usual};

/// The events in reach, nearest first, each with the opening that comes right before it.
pub(crate) struct Reach(IndexMap<EventIx, Option<EventIx>>);

impl Reach {
    /// Each opening is taken once, where it is first available: the states are far too many.
    pub fn after(graph: &Graph, route: &Route) -> Self {
        let mut found = IndexMap::new();
        let mut places = std::collections::VecDeque::from([(None, route.walker.clone())]);
        while let Some((opening, walker)) = places.pop_front() {
            for event in walker.available() {
                let (stored, value) = (&graph.events()[event], usual(graph, event).1);
                if stored.avoid || found.contains_key(&event) {
                    continue;
                }
                found.insert(event, opening);
                if !stored.kind.interacts() && walker.effect(event, value).fault.is_none() {
                    let mut inside = walker.clone();
                    inside.perform(event, value);
                    places.push_back((Some(event), inside));
                }
            }
        }
        Self(found)
    }

    pub fn events(&self) -> impl Iterator<Item = EventIx> {
        self.0.keys().copied()
    }

    pub fn interactions(&self, graph: &Graph) -> impl Iterator<Item = EventIx> {
        self.events().filter(|&event| graph.events()[event].kind.interacts())
    }

    /// The openings that lead to `event`, and then that event.
    pub fn way(&self, event: EventIx) -> Option<Vec<EventIx>> {
        self.0.get(&event)?;
        let mut way: Vec<_> = std::iter::successors(Some(event), |at| self.0[at]).collect();
        way.reverse();
        Some(way)
    }
}
