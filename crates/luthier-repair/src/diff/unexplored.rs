//! Which missing events the new rip may simply not have reached.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;
use luthier_model::{EventIx, Graph};

use crate::diff::matching::{Match, Matching};
use crate::diff::outline::Outline;

/// The events that were available in a rip but not performed.
pub(crate) fn unexplored(graph: &Graph) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(graph.events().len());
    set.extend(graph.model().unexplored.iter().filter_map(|entry| graph.find(&entry.event)));
    set
}

/// The old events without a match that cannot be called deleted: `data`, those to which every old
/// way led through an unexplored event, and all if the rip was cut short. But one that the rip has
/// searched for is deleted.
pub(crate) fn unknown(
    old: &Outline,
    new: &Graph,
    matching: &Matching,
    unexplored: &FixedBitSet,
    data: &FixedBitSet,
) -> FixedBitSet {
    let to_new = &matching.to_new;
    let missing = (0..to_new.len()).filter(|&event| to_new[event].is_none());
    let mut unknown = FixedBitSet::with_capacity(to_new.len());
    unknown.extend(missing.clone().filter(|&event| data[event]));
    if new.model().incomplete {
        unknown.extend(missing);
    } else if !new.model().unexplored.is_empty() {
        let by_explored = reach(old, |event| to_new[event].is_none_or(|new| !unexplored[new]));
        let by_any = reach(old, |_| true);
        unknown.extend(missing.filter(|&event| by_any[event] && !by_explored[event]));
    }
    unknown.difference_with(&gone(old, new, &matching.doubtful));
    unknown
}

/// The old events that the new rip searched for in vain, or for which it found only a `doubtful`
/// match, and those to which only they led.
fn gone(old: &Outline, new: &Graph, doubtful: &[Match]) -> FixedBitSet {
    let mut gone = FixedBitSet::with_capacity(old.graph.events().len());
    let addresses = new.model().trails.iter().flat_map(|trail| &trail.gone);
    gone.extend(addresses.filter_map(|address| old.graph.resolve(address)));
    let passages = new.model().all_passages();
    let followed: HashSet<EventIx> = passages.filter_map(|it| new.find(&it.event)).collect();
    gone.extend(doubtful.iter().filter(|offer| followed.contains(&offer.new)).map(|it| it.old));
    if !gone.is_clear() {
        let by_the_rest = reach(old, |event| !gone[event]);
        // The window of such a widget remains, where a step that no test takes may show it now.
        let performed = old.graph.performed();
        let was_only_shown = |ix: EventIx| {
            let event = &old.graph.events()[ix];
            event.hidden && !event.only_in_tests && !performed[ix]
        };
        let by_any = reach(old, |_| true);
        gone.extend(by_any.difference(&by_the_rest).filter(|&event| !was_only_shown(event)));
    }
    gone
}

/// The events that come into sight when only those that `may_perform` allows are performed.
fn reach(outline: &Outline, may_perform: impl Fn(EventIx) -> bool) -> FixedBitSet {
    let graph = outline.graph;
    let mut seen = FixedBitSet::with_capacity(graph.events().len());
    let is_hidden = |event: EventIx| graph.events()[event].hidden;
    let starts = graph.states().filter_map(|state| graph.starts(state));
    let mut pending: Vec<EventIx> = starts.flat_map(FixedBitSet::ones).collect();
    while let Some(event) = pending.pop() {
        if seen.put(event) {
            continue;
        }
        if !graph.is_ripped() {
            if may_perform(event) {
                pending.extend(graph.follows(event).difference(&seen));
            }
            continue;
        }
        // A ripped graph has edges into any window that happened to be open, so it cannot tell
        // which event is the way there. Its effects can.
        let siblings = outline.containers[outline.seats[event].parent].members.iter().copied();
        pending.extend(siblings.filter(|&other| !is_hidden(other) && !seen[other]));
        if may_perform(event) {
            pending.extend(outline.shown_by(event).filter(|&other| !is_hidden(other)));
            let enabled = graph.events()[event].effects().flat_map(|effect| &effect.enables);
            let enabled = enabled.filter_map(|id| graph.find(id));
            pending.extend(enabled.filter(|&other| is_hidden(other)));
        }
    }
    seen
}
