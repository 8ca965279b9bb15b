//! What a rip that was cut short still does: it tries the events that the user's tests perform, so
//! that they too can be held against the earlier release.

use std::collections::HashMap;

use luthier_model::{DEFAULT_STATE, Path};

use super::Planner;
use super::probe_selection::Attempt;
use crate::rip::place_tree::Place;
use crate::rip::probe::{Move, Purpose};

impl Planner<'_> {
    /// Plans a look at each initial state that there was no time for.
    pub fn plan_missing_surveys(&mut self) {
        for ix in 0..self.places.len() {
            if self.places[ix].is_an_initial_state() && !self.places[ix].is_seen() {
                self.plan(ix, [Attempt::survey()]);
            }
        }
    }

    /// Plans each way, unless it is the only one to an event that has been tried.
    pub fn plan_ways(&mut self, ways: &[Path]) {
        let mut ways_to = HashMap::<&str, usize>::new();
        for last in ways.iter().filter_map(|way| way.steps.last()) {
            *ways_to.entry(&last.event).or_default() += 1;
        }
        for way in ways {
            let state = way.state.as_deref().unwrap_or(DEFAULT_STATE);
            let is_its_start = |place: &Place| {
                place.is_an_initial_state() && place.history.state == state && place.is_seen()
            };
            let is_wanted = way.steps.last().is_some_and(|last| {
                self.times_performed(&last.event) == 0 || ways_to[last.event.as_str()] > 1
            });
            let is_allowed = way.steps.iter().all(|step| {
                self.facts(step).is_none_or(|facts| !self.options.leaves_alone(&facts.event))
            });
            if let Some(start) = self.places.iter().position(is_its_start)
                && is_wanted
                && is_allowed
            {
                let moves = way.steps.iter().cloned().map(Move::direct).collect();
                self.plan(start, [Attempt { moves, purpose: Purpose::Way }]);
            }
        }
    }
}
