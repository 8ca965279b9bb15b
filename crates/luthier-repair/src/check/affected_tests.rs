//! Test selection: which tests touch what changed.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;
use luthier_model::{Event, EventIx, Test};

use crate::Comparison;
use crate::diff::outline::effects;

/// What an event can do, in terms that do not depend on ids or captions.
fn outcomes(event: &Event) -> BTreeSet<(usize, usize, bool, bool)> {
    effects(event).map(|e| (e.opens.len(), e.closes.len(), e.exits, e.fault.is_some())).collect()
}

impl Comparison<'_> {
    /// The tests that are unusable, meet a new dialog, or perform an event that changed.
    pub fn select<'t>(&self, tests: &'t [Test]) -> Vec<&'t Test> {
        let mut changed = FixedBitSet::with_capacity(self.origins.len());
        changed.extend((0..self.origins.len()).filter(|&event| match self.origins[event][..] {
            [old] => self.differs(old, event),
            _ => true,
        }));
        let news = self.changed_behaviour();
        changed.extend(news.iter().filter_map(|news| self.new.find(news.subject())));
        let touches = |test: &&Test| {
            let mut events = test.steps.iter().filter_map(|step| self.new.resolve(&step.event));
            !self.is_usable(test)
                || events.any(|event| changed[event])
                || !self.dialogs_met(test, None).is_empty()
        };
        tests.iter().filter(touches).collect()
    }

    fn differs(&self, old: EventIx, new: EventIx) -> bool {
        let (before, after) = (&self.old.events()[old], &self.new.events()[new]);
        let to_new = &self.matching.to_new;
        let shown_before = self.old_outline.seats[old].shows.iter();
        let shown_before =
            shown_before.flat_map(|&shown| &self.old_outline.containers[shown].members);
        let shown_after = self.new_outline.seats[new].shows.iter();
        let shown_after =
            shown_after.flat_map(|&shown| &self.new_outline.containers[shown].members);
        let shows_the_same = shown_before.map(|&event| to_new[event]).collect::<BTreeSet<_>>()
            == shown_after.map(|&event| Some(event)).collect();
        // A button that came or went changes every event's followers, so only survivors count. In
        // a ripped model the edges also depend on the ways that the rip happened to take.
        let keeps_followers = || {
            let survivors = self.old.follows(old).ones().filter_map(|event| to_new[event]);
            let mut followers = self.diff.added.clone();
            followers.intersect_with(self.new.follows(new));
            followers.extend(survivors);
            followers == *self.new.follows(new)
        };
        !self.keeps_its_id(old, new)
            || before.kind != after.kind
            || before.id == after.id && before.label != after.label
            || outcomes(before) != outcomes(after)
            || !shows_the_same
            || !self.new.is_ripped() && !keeps_followers()
    }
}
