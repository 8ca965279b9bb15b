//! What a rip that was cut short still does: it tries the events that the user's tests perform, so
//! that they too can be held against the earlier release.

use std::collections::HashMap;

use luthier_model::{DEFAULT_STATE, Path};

use super::Planner;
use crate::rip::place_tree::Place;
use crate::rip::probe::{Move, Purpose};

impl Planner<'_> {
    /// Plans a look at each initial state that there was no time for.
    pub fn plan_missing_surveys(&mut self) {
        for ix in 0..self.places.len() {
            if self.places[ix].parent.is_none() && self.places[ix].view.windows.is_empty() {
                self.plan(ix, [(Vec::new(), Purpose::Survey)]);
            }
        }
    }

    /// Plans each way, unless it is the only one to an event that has been tried.
    pub fn plan_ways(&mut self, ways: &[Path]) {
        let mut needed = HashMap::<&str, usize>::new();
        for last in ways.iter().filter_map(|way| way.steps.last()) {
            *needed.entry(&last.event).or_default() += 1;
        }
        for way in ways {
            let state = way.state.as_deref().unwrap_or(DEFAULT_STATE);
            let is_its_start = |place: &Place| {
                place.parent.is_none()
                    && place.history.state == state
                    && !place.view.windows.is_empty()
            };
            let is_wanted = way.steps.last().is_some_and(|last| {
                let times = self.performed.get(last.event.as_str()).copied().unwrap_or(0);
                times == 0 || needed[last.event.as_str()] > 1
            });
            let is_allowed = way.steps.iter().all(|step| {
                self.facts(step).is_none_or(|facts| !self.options.leaves_alone(&facts.event))
            });
            if let Some(start) = self.places.iter().position(is_its_start)
                && is_wanted
                && is_allowed
            {
                let moves =
                    way.steps.iter().map(|step| Move { gates: Vec::new(), step: step.clone() });
                self.plan(start, [(moves.collect(), Purpose::Way)]);
            }
        }
    }
}
