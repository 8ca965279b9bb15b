//! The states that the ripper knows how to reach. They form a tree for each initial state.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::catalog::Catalog;
use super::probe::{Move, Transition};
use super::screen_view::{Id, View};

pub type PlaceIx = usize;

#[derive(Clone, Debug, Default)]
pub struct Place {
    pub parent: Option<PlaceIx>,
    /// From the parent.
    pub moves: Vec<Move>,
    /// Empty for an initial state that is yet to be surveyed.
    pub view: Rc<View>,
    pub history: Rc<History>,
}

/// What a walker would remember of the way to a place.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub state: String,
    /// The event that opened each open window, unless the launch did.
    pub openers: BTreeMap<String, Id>,
    /// The events performed since their windows opened.
    pub performed: Vec<Id>,
    pub length: usize,
}

impl History {
    pub fn after(&self, transition: &Transition, catalog: &Catalog) -> Self {
        let mut next = Self { length: self.length + 1, ..self.clone() };
        let id = Id::from(transition.step.event.as_str());
        next.performed.push(id.clone());
        let Some(after) = &transition.after else { return next };
        next.openers.retain(|window, _| after.window(window).is_some());
        let opened: Vec<&str> = (after.windows_beyond(&transition.before))
            .filter(|window| window.modal || transition.before.window(&window.name).is_none())
            .map(|window| window.name.as_str())
            .collect();
        next.openers.extend(opened.iter().map(|&window| (window.to_owned(), id.clone())));
        next.performed.retain(|event| {
            let window = catalog.events.get(event).map_or("", |facts| facts.window());
            after.window(window).is_some() && !opened.contains(&window)
        });
        next
    }
}

/// A place and those that lead to it, the initial state first.
pub fn way_to<'a>(place: PlaceIx, get: impl Fn(PlaceIx) -> &'a Place) -> Vec<PlaceIx> {
    let mut way: Vec<PlaceIx> = std::iter::successors(Some(place), |&ix| get(ix).parent).collect();
    way.reverse();
    way
}
