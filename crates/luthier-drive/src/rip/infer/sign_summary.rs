//! Sums up what an event was seen to change, say and print.

use luthier_model::Signs;

use super::samples::Sample;
use crate::Role;
use crate::rip::explore::Change;
use crate::rip::plan::{Observation, Planner};

/// Leaves out the samples of tests, which have their signs in the tests' trails.
pub fn summarise(planner: &Planner, samples: &[Sample]) -> Signs {
    let mut signs = Signs::default();
    for sample in samples.iter().filter(|sample| !sample.seen.is_of_a_test) {
        let own = of_one(planner, sample.seen);
        if let Some(opener) = sample.opener() {
            let acts = !own.changes.is_empty() || !own.writes.is_empty();
            *signs.acts_for.entry(opener.to_owned()).or_default() |= acts;
        }
        signs.add(&own);
    }
    // It tells something only of a window with several openers, for one of which the event acts.
    if signs.acts_for.len() < 2 || !signs.acts_for.values().any(|&acts| acts) {
        signs.acts_for.clear();
    }
    trimmed(planner, signs)
}

pub fn of_a_passage(planner: &Planner, seen: &Observation) -> Signs {
    let mut sorted = Signs::default();
    sorted.add(&of_one(planner, seen));
    trimmed(planner, sorted)
}

fn trimmed(planner: &Planner, mut signs: Signs) -> Signs {
    // What the start set off may be printed during any step.
    signs.traces.retain(|trace| !trace.background || !planner.at_start.traces.contains(trace));
    signs.changes.truncate(Signs::MOST_LISTED);
    signs.writes.truncate(Signs::MOST_LISTED);
    signs
}

fn of_one(planner: &Planner, Observation { history, transition, .. }: &Observation) -> Signs {
    let is_gauge = |change: &&Change| planner.gauges.get(&change.address) == Some(&true);
    // Emptying a field only gives it its first look again, and yet that is what Clear is for.
    let was_typed_in = |id: &str| {
        planner.catalog.events.get(id).is_some_and(|facts| facts.role == Role::Text)
            && history.has_performed(id)
    };
    let mut signs = transition.signs.clone();
    for change in transition.changes.iter().filter(|change| !is_gauge(change)) {
        if change.is_new || was_typed_in(&change.address) {
            signs.changes.push(change.address.clone());
        }
        signs.errors.extend_from_slice(&change.errors);
    }
    signs
}
