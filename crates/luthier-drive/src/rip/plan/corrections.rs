//! What the planner does when a fresh app contradicts a used one: it believes the fresh app, and
//! retracts what rested on the other.

use std::rc::Rc;

use luthier_model::Step;

use super::{Observation, Planner};
use crate::rip::catalog::Catalog;
use crate::rip::place_tree::{History, PlaceIx};
use crate::rip::probe::Transition;

pub const NOT_AFRESH: &str = "it showed only after other events of the rip";

impl Planner<'_> {
    /// Whether a step is possible at a place, as that is now known.
    pub(super) fn allows(&self, place: PlaceIx, step: &Step) -> bool {
        let view = &self.places[place].view;
        self.facts(step).is_none_or(|facts| {
            view.can_use_window(facts.window())
                && (facts.event.menu.is_some() || view.is_enabled(&step.event))
        })
    }

    /// Replaces a place with where its moves led in a fresh app.
    pub(super) fn correct(&mut self, ix: PlaceIx, transitions: Vec<Transition>, source: &Catalog) {
        let view = transitions.last().and_then(|last| last.after.clone());
        let (Some(parent), Some(view)) = (self.places[ix].parent, view) else { return };
        let record = self.origins[&ix];
        let is_of_a_test = self.records[record].seen.iter().any(|seen| seen.is_of_a_test);
        let (seen, history) = self.observe(parent, transitions, source, is_of_a_test);
        let is_in_a_test = self.places[ix].history.is_in_a_test;
        self.take_record(record);
        self.records[record].seen = seen;
        self.places[ix].view = view;
        self.places[ix].history = Rc::new(History { is_in_a_test, ..History::clone(&history) });
        self.retract(ix);
        if !self.unexplored_places.contains(&ix) {
            self.explore(ix);
        }
    }

    /// Forgets what was done at a place that a fresh app would not allow, and all that came of it.
    fn retract(&mut self, corrected: PlaceIx) {
        let mut changed_places = vec![corrected];
        while let Some(place) = changed_places.pop() {
            for record in 0..self.records.len() {
                if self.records[record].place != place || self.still_holds(record) {
                    continue;
                }
                for seen in self.take_record(record) {
                    self.note_failure(seen.transition.step.event.into(), place, NOT_AFRESH);
                }
                if let Some(child) = self.place_found_by(record) {
                    self.places[child].view = Rc::default();
                    changed_places.push(child);
                }
            }
        }
    }

    /// Whether a record's place allows its first step, if it has any left.
    fn still_holds(&self, record: usize) -> bool {
        let record = &self.records[record];
        record.seen.first().is_none_or(|first| self.allows(record.place, &first.transition.step))
    }

    fn place_found_by(&self, record: usize) -> Option<PlaceIx> {
        self.origins.iter().find(|&(_, &origin)| origin == record).map(|(&place, _)| place)
    }

    /// Empties a record, whose steps then no longer count as performed.
    fn take_record(&mut self, record: usize) -> Vec<Observation> {
        let seen = std::mem::take(&mut self.records[record].seen);
        for Observation { transition, .. } in seen.iter().filter(|seen| !seen.is_of_a_test) {
            *self.performed.entry(transition.step.event.as_str().into()).or_default() -= 1;
        }
        seen
    }
}
