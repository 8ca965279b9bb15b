//! The events and edges that one graph has and the other lacks, as bit sets.

use std::collections::HashMap;
use std::ptr;

use fixedbitset::FixedBitSet;
use luthier_model::{EventIx, Graph};

use crate::diff::unexplored::unexplored;

/// What changed, once events are matched.
#[derive(Debug)]
pub struct Diff {
    /// Old events with no match.
    pub deleted: FixedBitSet,
    /// Old events with no match that the new rip may just not have reached.
    pub unknown: FixedBitSet,
    /// New events with no match.
    pub added: FixedBitSet,
    pub edges_deleted: usize,
    pub edges_added: usize,
    /// The initial states that came, went, or offer other events.
    pub states_changed: Vec<String>,
    /// The distinct sets of followers lost. Events that share their followers share their losses.
    losses: Vec<FixedBitSet>,
    loss_after: Vec<usize>,
}

impl Diff {
    pub(crate) fn new(
        old: &Graph,
        new: &Graph,
        to_new: &[Option<EventIx>],
        unknown: FixedBitSet,
    ) -> Self {
        let unexplored = unexplored(new);
        let image = |followers: &FixedBitSet| {
            let mut image = FixedBitSet::with_capacity(new.events().len());
            image.extend(followers.ones().filter_map(|event| to_new[event]));
            image
        };
        let lost = |before: &FixedBitSet, after: Option<&FixedBitSet>| {
            let stays = |event: EventIx| to_new[event].zip(after).is_some_and(|(e, set)| set[e]);
            let mut lost = FixedBitSet::with_capacity(to_new.len());
            lost.extend(before.ones().filter(|&event| !stays(event) && !unknown[event]));
            lost
        };

        let mut deleted = FixedBitSet::with_capacity(to_new.len());
        let mut origins = vec![Vec::new(); new.events().len()];
        let (mut losses, mut loss_after, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for (event, &matched) in to_new.iter().enumerate() {
            match matched {
                Some(matched) => origins[matched].push(event),
                None => deleted.set(event, !unknown[event]),
            }
            let (before, after) = (old.follows(event), matched.map(|e| new.follows(e)));
            // Nothing is known of what follows an event that was not performed.
            let is_known = matched.map_or(!unknown[event], |matched| !unexplored[matched]);
            let key = is_known.then(|| (ptr::from_ref(before), after.map(ptr::from_ref)));
            loss_after.push(*known.entry(key).or_insert_with(|| {
                let nothing = || FixedBitSet::with_capacity(to_new.len());
                losses.push(if is_known { lost(before, after) } else { nothing() });
                losses.len() - 1
            }));
        }
        let edges_deleted = loss_after.iter().map(|&loss| losses[loss].count_ones(..)).sum();

        let mut added = FixedBitSet::with_capacity(origins.len());
        let (mut edges_added, mut images) = (0, HashMap::new());
        for (event, origins) in origins.iter().enumerate() {
            added.set(event, origins.is_empty() && !new.events()[event].invisible);
            let mut gained = new.follows(event).clone();
            for before in origins.iter().map(|&origin| old.follows(origin)) {
                let before = images.entry(ptr::from_ref(before)).or_insert_with(|| image(before));
                gained.difference_with(before);
            }
            edges_added += gained.count_ones(..);
        }

        let fresh = new.states().filter(|state| old.starts(state).is_none());
        let states_changed = (old.states().chain(fresh))
            .filter(|state| match (old.starts(state), new.starts(state)) {
                (Some(before), Some(after)) => {
                    !lost(before, Some(after)).is_clear() || !after.is_subset(&image(before))
                }
                _ => true,
            })
            .map(str::to_owned)
            .collect();
        Self {
            deleted,
            unknown,
            added,
            edges_deleted,
            edges_added,
            states_changed,
            losses,
            loss_after,
        }
    }

    /// The old events that followed the old `event` and no longer do.
    pub fn followers_lost(&self, event: EventIx) -> &FixedBitSet {
        &self.losses[self.loss_after[event]]
    }
}
