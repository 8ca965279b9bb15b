//! A place is a state of the GUI that the ripper knows how to reach, by some moves from another.
//! The places form a tree for each initial state.

use std::collections::BTreeMap;
use std::rc::Rc;

use luthier_model::HomeFiles;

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

impl Place {
    pub fn is_an_initial_state(&self) -> bool {
        self.parent.is_none()
    }

    /// Whether it lasts only while a job is at work.
    pub fn is_passing(&self) -> bool {
        self.moves.last().is_some_and(|last| !last.step.waits())
    }

    /// Whether it has a view. An initial state has none before its survey, and a place loses its
    /// view when a fresh app does not get there.
    pub fn is_seen(&self) -> bool {
        !self.view.windows.is_empty()
    }
}

/// What a walker would remember of the way to a place.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The initial state.
    pub state: String,
    /// Those of the test with which the way begins.
    pub files: Rc<HomeFiles>,
    /// The event that opened each open window, unless the launch did.
    pub openers: BTreeMap<String, Id>,
    /// The events performed since their windows opened, without the boxes that are as they were.
    pub performed: Vec<Id>,
    /// The value that each of those was last given, if any.
    pub values: BTreeMap<Id, String>,
    /// The number of steps from the initial state.
    pub length: usize,
    /// The way begins with steps of a test.
    pub is_in_a_test: bool,
}

impl History {
    pub fn has_performed(&self, id: &str) -> bool {
        self.performed.iter().any(|done| **done == *id)
    }

    pub fn after(&self, transition: &Transition, catalog: &Catalog) -> Self {
        let mut next = Self { length: self.length + 1, ..self.clone() };
        let id = Id::from(transition.step.event.as_str());
        let tick = |view: &View| view.ticked(&id);
        match tick(&transition.before).zip(transition.after.as_deref().and_then(tick)) {
            Some((before, after)) if before == after => {}
            Some(_) if self.has_performed(&id) => next.performed.retain(|done| *done != id),
            _ => next.performed.push(id.clone()),
        }
        next.values.remove(&id);
        next.values.extend(transition.step.value().map(|value| (id.clone(), value.to_owned())));
        let Some(after) = &transition.after else { return next };
        next.openers.retain(|window, _| after.window(window).is_some());
        let opened = after.windows_opened_since(&transition.before);
        let opened: Vec<&str> = opened.map(|window| window.name.as_str()).collect();
        next.openers.extend(opened.iter().map(|&window| (window.to_owned(), id.clone())));
        next.performed.retain(|event| {
            let window = catalog.events.get(event).map_or("", |facts| facts.window());
            after.window(window).is_some() && !opened.contains(&window)
        });
        next.values.retain(|event, _| next.performed.contains(event));
        next
    }
}

/// A place and those that lead to it, the initial state first.
pub fn way_to<'a>(place: PlaceIx, get: impl Fn(PlaceIx) -> &'a Place) -> Vec<PlaceIx> {
    let mut way: Vec<PlaceIx> = std::iter::successors(Some(place), |&ix| get(ix).parent).collect();
    way.reverse();
    way
}
