//! The events and edges that one graph has and the other lacks, as bit sets.

use std::collections::HashMap;
use std::ptr;

use fixedbitset::FixedBitSet;
use luthier_model::{EventIx, Graph};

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
    lost_followers: LostFollowers,
}

/// Events that share their followers share their losses, so each distinct set is kept once.
#[derive(Debug, Default)]
struct LostFollowers {
    sets: Vec<FixedBitSet>,
    /// For each old event, a position in `sets`.
    set_of: Vec<usize>,
}

impl Diff {
    /// The old events that followed the old `event` and no longer do.
    pub fn followers_lost(&self, event: EventIx) -> &FixedBitSet {
        &self.lost_followers.sets[self.lost_followers.set_of[event]]
    }
}

/// All that a [`Diff`] is worked out from.
pub(super) struct MatchedGraphs<'a> {
    pub old: &'a Graph,
    pub new: &'a Graph,
    /// For each old event, its match.
    pub to_new: &'a [Option<EventIx>],
    /// For each new event, the old ones that match it.
    pub origins: &'a [Vec<EventIx>],
    /// New events that the rip did not perform.
    pub unexplored: &'a FixedBitSet,
    /// See [`Diff::unknown`].
    pub unknown: FixedBitSet,
}

impl MatchedGraphs<'_> {
    pub fn diff(self) -> Diff {
        let lost_followers = self.lost_followers();
        let LostFollowers { sets, set_of } = &lost_followers;
        Diff {
            deleted: self.deleted(),
            added: self.added(),
            edges_deleted: set_of.iter().map(|&set| sets[set].count_ones(..)).sum(),
            edges_added: self.edges_added(),
            states_changed: self.states_changed(),
            unknown: self.unknown,
            lost_followers,
        }
    }

    fn deleted(&self) -> FixedBitSet {
        let mut deleted = FixedBitSet::with_capacity(self.to_new.len());
        for (event, matched) in self.to_new.iter().enumerate() {
            deleted.set(event, matched.is_none() && !self.unknown[event]);
        }
        deleted
    }

    fn added(&self) -> FixedBitSet {
        let mut added = FixedBitSet::with_capacity(self.origins.len());
        for (event, origins) in self.origins.iter().enumerate() {
            added.set(event, origins.is_empty() && !self.new.events()[event].invisible);
        }
        added
    }

    /// The matches of a set of old events.
    fn matches_of(&self, events: &FixedBitSet) -> FixedBitSet {
        let mut matches = FixedBitSet::with_capacity(self.origins.len());
        matches.extend(events.ones().filter_map(|event| self.to_new[event]));
        matches
    }

    /// The old events in `before` that have no match in `after`, apart from the unknown ones.
    fn lost(&self, before: &FixedBitSet, after: Option<&FixedBitSet>) -> FixedBitSet {
        let stays = |event: EventIx| match (self.to_new[event], after) {
            (Some(matched), Some(after)) => after[matched],
            _ => false,
        };
        let mut lost = FixedBitSet::with_capacity(self.to_new.len());
        lost.extend(before.ones().filter(|&event| !stays(event) && !self.unknown[event]));
        lost
    }

    fn lost_followers(&self) -> LostFollowers {
        const NOTHING_LOST: usize = 0;
        let mut sets = vec![FixedBitSet::with_capacity(self.to_new.len())];
        let mut set_of = Vec::new();
        // A graph keeps equal sets of followers once, so their addresses identify them.
        let mut known = HashMap::new();
        for (event, &matched) in self.to_new.iter().enumerate() {
            // Nothing is known of what follows an event that was not performed.
            if matched.map_or(self.unknown[event], |matched| self.unexplored[matched]) {
                set_of.push(NOTHING_LOST);
                continue;
            }
            let before = self.old.follows(event);
            let after = matched.map(|matched| self.new.follows(matched));
            let key = (ptr::from_ref(before), after.map(ptr::from_ref));
            set_of.push(*known.entry(key).or_insert_with(|| {
                sets.push(self.lost(before, after));
                sets.len() - 1
            }));
        }
        LostFollowers { sets, set_of }
    }

    fn edges_added(&self) -> usize {
        let mut edges = 0;
        let mut known = HashMap::new();
        for (event, origins) in self.origins.iter().enumerate() {
            let mut gained = self.new.follows(event).clone();
            for before in origins.iter().map(|&origin| self.old.follows(origin)) {
                let entry = known.entry(ptr::from_ref(before));
                gained.difference_with(entry.or_insert_with(|| self.matches_of(before)));
            }
            edges += gained.count_ones(..);
        }
        edges
    }

    fn states_changed(&self) -> Vec<String> {
        let has_changed = |state: &&str| match (self.old.starts(state), self.new.starts(state)) {
            (Some(before), Some(after)) => {
                !self.lost(before, Some(after)).is_clear()
                    || !after.is_subset(&self.matches_of(before))
            }
            _ => true,
        };
        let added = self.new.states().filter(|state| self.old.starts(state).is_none());
        self.old.states().chain(added).filter(has_changed).map(str::to_owned).collect()
    }
}
