//! What the planner does when an event cannot be performed: it tries other places that offer it.

use super::Planner;
use super::planner::SparePlace;
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::rip::place_tree::{Place, PlaceIx};
use crate::rip::probe::{Move, Probe, Purpose};
use crate::rip::screen_view::Id;

const MOST_PLACES_TRIED: usize = 3;

impl Planner<'_> {
    /// Whether every attempt at an event failed.
    pub fn is_impossible(&self, id: &str) -> bool {
        self.failed.contains_key(id)
            && self.times_performed(id) == 0
            && !self.performed_in_tests.contains(id)
    }

    pub(super) fn fail(&mut self, probe: &Probe, why: &str) {
        if let ([only], Purpose::First) = (&probe.moves[..], probe.purpose) {
            self.note_failure(only.step.event.as_str().into(), probe.place, why);
        }
    }

    pub(super) fn note_failure(&mut self, id: Id, place: PlaceIx, why: &str) {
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
            let known = untried.find_map(|ix| Some((ix, self.reach(&id, &self.places[ix])?)));
            if let Some((place, only)) = known.or_else(|| self.adopt_spare_place_for(&id)) {
                self.plan(place, [Attempt::single(only, Purpose::First)]);
            }
        }
    }

    /// Adds to the tree the first spare place that offers an event, and gives the move there.
    fn adopt_spare_place_for(&mut self, id: &str) -> Option<(PlaceIx, Move)> {
        for (position, spare) in self.spare_places.iter().enumerate() {
            let is_retracted = self.records[spare.record].seen.is_empty();
            if !is_retracted && let Some(planned) = self.reach(id, &spare.place) {
                let SparePlace { place, record } = self.spare_places.remove(position);
                return Some((self.add_place(place, record), planned));
            }
        }
        None
    }

    fn reach(&self, id: &str, place: &Place) -> Option<Move> {
        let scene = Scene::at(place, &self.catalog);
        if scene.offers(id) { self.selector.reach(&self.catalog.events[id], scene) } else { None }
    }
}
