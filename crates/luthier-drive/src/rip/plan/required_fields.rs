//! Finds out which fields of a form decide what its button does. A guess would change when a
//! release adds a field, and break tests that still run.

use super::Planner;
use super::probe_selection::Attempt;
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
        let is_button = self.facts(&filled.step).is_some_and(|facts| facts.role == Role::Button);
        if probe.purpose != Purpose::Submit || !is_button {
            return;
        }
        // The filled form is a place, whose moves fill in the fields of the blank one.
        let form = &self.places[probe.place];
        let (Some(blank), fields) = (form.parent, &form.moves) else { return };
        let records = self.records.iter().filter(|record| record.place == blank);
        let mut tried = records.filter_map(|record| Some(&record.seen.first()?.transition));
        let on_blank = tried.find(|earlier| earlier.step.event == filled.step.event);
        let differs = on_blank.is_some_and(|earlier| outcome(earlier) != outcome(filled));
        if differs && (2..=MOST_FIELDS).contains(&fields.len()) {
            let without = |field: usize| {
                let moves = [&fields[..field], &fields[field + 1..], &probe.moves].concat();
                Attempt { moves, purpose: Purpose::Narrow }
            };
            self.plan(blank, Vec::from_iter((0..fields.len()).map(without)));
        }
    }
}
