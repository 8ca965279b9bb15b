//! Sums up what an event was seen to change, say and print.

use luthier_model::Signs;

use crate::rip::planner::Planner;
use crate::rip::probe::Transition;

pub fn summarise<'a>(planner: &Planner, seen: impl Iterator<Item = &'a Transition>) -> Signs {
    let mut signs = Signs::default();
    for transition in seen {
        let mut own = transition.signs.clone();
        let is_gauge = |address: &String| planner.gauges.get(address) == Some(&true);
        for change in transition.changes.iter().filter(|change| !is_gauge(&change.address)) {
            own.changes.extend(change.is_new.then(|| change.address.clone()));
            own.errors.extend_from_slice(&change.errors);
        }
        signs.add(&own);
    }
    // What the start set off may be printed during any step.
    signs.traces.retain(|trace| !trace.background || !planner.at_start.traces.contains(trace));
    signs.changes.truncate(Signs::MOST_LISTED);
    signs.writes.truncate(Signs::MOST_LISTED);
    signs
}
