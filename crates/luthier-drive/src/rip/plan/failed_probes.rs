//! What the planner does when a probe fails, or a fresh app contradicts a used one.

use std::rc::Rc;

use luthier_model::Step;

use super::planner::{Observation, Planner, scene};
use crate::rip::catalog::Catalog;
use crate::rip::place_tree::{Place, PlaceIx};
use crate::rip::probe::{Move, Probe, Purpose, Transition};
use crate::rip::screen_view::Id;

const MOST_PLACES_TRIED: usize = 3;

pub const NOT_AFRESH: &str = "it showed only after other events of the rip";

impl Planner<'_> {
    /// Whether every attempt at an event failed.
    pub fn is_impossible(&self, id: &str) -> bool {
        self.failed.contains_key(id) && self.performed.get(id).is_none_or(|&times| times == 0)
    }

    pub(super) fn fail(&mut self, probe: &Probe, why: &str) {
        if let ([only], Purpose::First) = (&probe.moves[..], probe.purpose) {
            self.note_failure(only.step.event.as_str().into(), probe.place, why);
        }
    }

    fn note_failure(&mut self, id: Id, place: PlaceIx, why: &str) {
        self.selector.excuses.insert(id.clone(), format!("it could not be performed: {why}"));
        self.failed.entry(id).or_default().push(place);
    }

    /// Plans the events that could not be performed for other places that offer them.
    pub fn try_elsewhere(&mut self) {
        for (id, tried) in self.failed.clone() {
            if tried.len() >= MOST_PLACES_TRIED || !self.is_impossible(&id) {
                continue;
            }
            let mut untried = (0..self.places.len()).filter(|ix| !tried.contains(ix));
            let found = untried.find_map(|ix| Some((ix, self.reach(&id, &self.places[ix])?)));
            let found = found.or_else(|| {
                let spares = self.spare_places.iter().enumerate();
                let (position, one) = spares
                    .filter(|(_, (_, record))| !self.records[*record].seen.is_empty())
                    .find_map(|(position, (place, _))| Some((position, self.reach(&id, place)?)))?;
                let (place, record) = self.spare_places.remove(position);
                Some((self.add_place(place, record), one))
            });
            if let Some((place, one)) = found {
                self.plan(place, [(vec![one], Purpose::First)]);
            }
        }
    }

    fn reach(&self, id: &str, place: &Place) -> Option<Move> {
        let scene = scene(&self.catalog, place);
        let facts = self.catalog.events.get(id).filter(|_| scene.view.is_enabled(id))?;
        scene.view.window(facts.window()).filter(|window| window.usable)?;
        self.selector.reach(facts, scene)
    }

    /// Whether a step is possible at a place, as that is now known.
    pub(super) fn offers(&self, place: PlaceIx, step: &Step) -> bool {
        let view = &self.places[place].view;
        self.facts(step).is_none_or(|facts| {
            view.window(facts.window()).is_some_and(|window| window.usable)
                && (facts.event.menu.is_some() || view.is_enabled(&step.event))
        })
    }

    pub(super) fn correct(&mut self, ix: PlaceIx, transitions: Vec<Transition>, source: &Catalog) {
        let view = transitions.last().and_then(|last| last.after.clone());
        let (Some(parent), Some(view)) = (self.places[ix].parent, view) else { return };
        let (record, history) = self.observe(parent, transitions, source);
        self.take_record(self.origins[&ix]);
        self.records[self.origins[&ix]].seen = record;
        self.places[ix] = Place { view, history, ..self.places[ix].clone() };
        self.retract(ix);
        self.explore(ix);
    }

    /// Forgets what was done at a place that a fresh app would not allow, and all that came of it.
    fn retract(&mut self, corrected: PlaceIx) {
        let mut to_check = vec![corrected];
        while let Some(place) = to_check.pop() {
            for number in 0..self.records.len() {
                let record = &self.records[number];
                let first = record.seen.first().filter(|_| record.place == place);
                if first.is_none_or(|seen| self.offers(place, &seen.transition.step)) {
                    continue;
                }
                for seen in self.take_record(number) {
                    self.note_failure(seen.transition.step.event.into(), place, NOT_AFRESH);
                }
                if let Some((&child, _)) = self.origins.iter().find(|(_, own)| **own == number) {
                    self.places[child].view = Rc::default();
                    to_check.push(child);
                }
            }
        }
    }

    fn take_record(&mut self, number: usize) -> Vec<Observation> {
        let seen = std::mem::take(&mut self.records[number].seen);
        for one in &seen {
            *self.performed.entry(one.transition.step.event.as_str().into()).or_default() -= 1;
        }
        seen
    }
}
