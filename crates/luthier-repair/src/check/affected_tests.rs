//! Test selection: which tests touch what changed.

use std::collections::{BTreeSet, HashSet};

use fixedbitset::FixedBitSet;
use luthier_model::{Effect, Event, EventIx, Test};

use crate::Comparison;

/// An effect, in terms that do not depend on ids or captions.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    windows_opened: usize,
    windows_closed: usize,
    exits: bool,
    crashes: bool,
}

fn shapes(event: &Event) -> BTreeSet<Shape> {
    let shape = |effect: &Effect| Shape {
        windows_opened: effect.opens.len(),
        windows_closed: effect.closes.len(),
        exits: effect.exits,
        crashes: effect.fault.is_some(),
    };
    event.effects().map(shape).collect()
}

impl Comparison<'_> {
    /// The tests that are unusable, meet a new dialog, or perform an event that changed. So
    /// has each old event whose id is among those `with_changed_code`.
    pub fn select<'t>(
        &self,
        tests: &'t [Test],
        with_changed_code: &HashSet<String>,
    ) -> Vec<&'t Test> {
        let mut changed = FixedBitSet::with_capacity(self.origins.len());
        changed.extend((0..self.origins.len()).filter(|&event| match self.origins[event][..] {
            [old] => {
                self.differs(old, event) || with_changed_code.contains(&self.old.events()[old].id)
            }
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
        let is_relabelled = before.id == after.id && before.label != after.label;
        // In a ripped model the edges also depend on the ways that the rip happened to take.
        let edges_tell = !self.new.is_ripped();
        !self.keeps_its_id(old, new)
            || before.kind != after.kind
            || is_relabelled
            || shapes(before) != shapes(after)
            || !self.shows_the_same(old, new)
            || (edges_tell && !self.keeps_its_followers(old, new))
    }

    fn shows_the_same(&self, old: EventIx, new: EventIx) -> bool {
        let before = self.old_outline.shown_by(old).map(|event| self.matching.to_new[event]);
        let after = self.new_outline.shown_by(new).map(Some);
        BTreeSet::from_iter(before) == BTreeSet::from_iter(after)
    }

    /// A button that came or went changes every event's followers, so only survivors count.
    fn keeps_its_followers(&self, old: EventIx, new: EventIx) -> bool {
        let survivors =
            self.old.follows(old).ones().filter_map(|event| self.matching.to_new[event]);
        let mut expected = self.diff.added.clone();
        expected.intersect_with(self.new.follows(new));
        expected.extend(survivors);
        expected == *self.new.follows(new)
    }
}
