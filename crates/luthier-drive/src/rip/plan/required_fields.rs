//! Finds out which fields of a form decide what its button does. A guess would change when a
//! release adds a field, and break tests that still run.

use super::Planner;
use crate::Role;
use crate::rip::probe::{Probe, Purpose, Transition};

/// Each field costs a launch.
const MOST_FIELDS: usize = 8;

/// The windows that are left, with their messages.
fn outcome(transition: &Transition) -> Option<Vec<(&str, Option<&str>)>> {
    let windows = transition.after.as_ref()?.windows.iter();
    Some(windows.map(|window| (&*window.name, window.message.as_deref())).collect())
}

impl Planner<'_> {
    /// Leaves out each field in turn, if a button does something else on the filled form.
    pub(super) fn narrow_down(&mut self, probe: &Probe, filled: &Transition) {
        let form = &self.places[probe.place];
        let is_button = self.facts(&filled.step).is_some_and(|facts| facts.role == Role::Button);
        let Some(blank) = form.parent.filter(|_| probe.purpose == Purpose::Submit && is_button)
        else {
            return;
        };
        let on_blank = self.records.iter().filter(|record| record.place == blank);
        let mut tried = on_blank.filter_map(|record| Some(&record.seen.first()?.transition));
        let differs = tried
            .find(|earlier| earlier.step.event == filled.step.event)
            .is_some_and(|earlier| outcome(earlier) != outcome(filled));
        if differs && (2..=MOST_FIELDS).contains(&form.moves.len()) {
            let without = |field: usize| {
                let others = [&form.moves[..field], &form.moves[field + 1..], &probe.moves];
                (others.concat(), Purpose::Narrow)
            };
            self.plan(blank, Vec::from_iter((0..form.moves.len()).map(without)));
        }
    }
}
