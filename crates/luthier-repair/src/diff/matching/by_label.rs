//! The paper's matching: by a label that is unique in the same window.

use std::collections::{HashMap, HashSet};

use luthier_model::{Event, EventIx, Graph};

use super::{Match, Matching};

type Key<'g> = (Option<&'g str>, &'g str);

fn key(event: &Event) -> Option<Key<'_>> {
    let label = event.label.as_deref().map(str::trim).filter(|label| !label.is_empty())?;
    (!event.invisible).then_some((event.window.as_deref(), label))
}

/// Each window and label, with its event if it has only one.
fn sole_owners(graph: &Graph) -> HashMap<Key<'_>, Option<EventIx>> {
    let mut owners = HashMap::new();
    for (ix, event) in graph.events().iter().enumerate() {
        if let Some(key) = key(event) {
            owners.entry(key).and_modify(|owner| *owner = None).or_insert(Some(ix));
        }
    }
    owners
}

pub(super) fn extend(matching: &mut Matching, old: &Graph, new: &Graph) {
    let taken: HashSet<EventIx> = matching.to_new.iter().flatten().copied().collect();
    let in_new = sole_owners(new);
    for (key, owner) in sole_owners(old) {
        let old = owner.filter(|&old| matching.to_new[old].is_none());
        let new = in_new.get(&key).copied().flatten().filter(|new| !taken.contains(new));
        if let Some((old, new)) = old.zip(new) {
            let evidence = vec!["same label, unique in its window"];
            matching.apply(Match { old, new, confidence: 1.0, evidence });
        }
    }
}
