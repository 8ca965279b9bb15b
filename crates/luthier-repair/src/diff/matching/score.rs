//! Adds up the evidence that an old and a new event are one: their traits, what they show, where
//! they are, and their captions.

use std::collections::HashMap;

use luthier_model::{EventIx, Kind};

use super::behaviour::{self, Code, Shown};
use super::clues::{Clue, Family, Side, is_translation};
use super::containers::{Counterparts, is_unpaired};
use super::contradiction::contradiction;
use super::matched_pairs;
use super::points::{
    CONTRADICTING_CAPTION, EXTENDED_CAPTION, KNOWN, NEARBY_PARENT, OFFER, OTHER_KIND, OTHER_ROLE,
    RARE_WORD, REFACTORED, RELATED_CODE, RESPELLED_CAPTION, SAME_CAPTION, SAME_LAYOUT,
    SAME_NEIGHBOUR, SAME_PARENT, SAME_WINDOW, SHOWS_THE_SAME, TRAITS, TraitWeight,
    UNRELATED_CAPTION, UNRELATED_WINDOWS, WORTH_NAMING,
};
use super::words::{Likeness, is_stock, likeness};
use crate::diff::outline::{ContainerIx, ContainerKind, Outline};

#[derive(Default)]
pub(super) struct Score {
    pub points: f64,
    pub evidence: Vec<&'static str>,
}

impl Score {
    fn add(&mut self, points: f64, evidence: &'static str) {
        self.points += points;
        if points >= WORTH_NAMING {
            self.evidence.push(evidence);
        }
    }

    /// The points on a scale from 0 to 1, on which the floor is about 0.8. It is no probability.
    pub fn confidence(&self) -> f64 {
        (100.0 * (1.0 - (-0.4 * self.points).exp())).floor() / 100.0
    }
}

/// What two events do, as opposed to how they look.
#[derive(Clone, Copy)]
pub(super) struct Deeds {
    pub code: Code,
    /// They open the same window, and no other feature does.
    pub opens_its_own: bool,
    /// A name in the code or a window speaks for the match.
    pub is_known: bool,
}

struct TraitPoints {
    in_favour: f64,
    against: f64,
}

/// Among which events a caption has to be rare.
#[derive(Clone, Copy)]
enum Rivals {
    SameParent,
    SameWindow,
    All,
}

pub(super) struct Scorer<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    pub counterparts: Counterparts,
    pub is_translation: bool,
    /// For each trait, how well it is kept by the events whose ids are equal, from 0 to 1.
    trust: [f64; TRAITS.len()],
    /// For each container, a number that those with the same roles in the same order share.
    old_layouts: Vec<usize>,
    new_layouts: Vec<usize>,
}

/// A button can become a menu item, but hardly a text field.
fn is_pressed(role: &str) -> bool {
    ["button", "item", "check", "radio", "toggle"].iter().any(|word| role.contains(word))
}

/// Of the matched events that have clues of a family in both models, the share that kept one. It
/// starts as if one had, so that it is 1 while nothing is known.
fn share_kept(family: Family, old: &Side, new: &Side, to_new: &[Option<EventIx>]) -> f64 {
    let (mut kept, mut all) = (1.0, 1.0);
    for (a, b) in matched_pairs(to_new) {
        if old.of(a, family).next().is_some() && new.of(b, family).next().is_some() {
            all += 1.0;
            if old.of(a, family).any(|clue| new.clues[b].contains(clue)) {
                kept += 1.0;
            }
        }
    }
    kept / all
}

impl<'a> Scorer<'a> {
    pub fn new(old: Side<'a>, new: Side<'a>, to_new: &[Option<EventIx>]) -> Self {
        let trust = TRAITS.map(|weight| share_kept(weight.family, &old, &new, to_new));
        let mut numbers = HashMap::new();
        let [old_layouts, new_layouts] = [&old, &new].map(|side| {
            let part = |&event: &EventIx| (&side.event(event).role, side.outline.action(event));
            let mut layouts = Vec::new();
            for container in side.outline.containers.values() {
                let layout: Vec<_> = container.members.iter().map(part).collect();
                let unused = numbers.len();
                layouts.push(*numbers.entry(layout).or_insert(unused));
            }
            layouts
        });
        let counterparts = Counterparts::new(&old, &new);
        let is_translation = is_translation(&old, &new);
        Self { old, new, counterparts, is_translation, trust, old_layouts, new_layouts }
    }

    /// The evidence for old `a` being new `b`, given the matches so far.
    pub fn score(&self, a: EventIx, b: EventIx, to_new: &[Option<EventIx>]) -> Score {
        let (before, after) = (self.old.event(a), self.new.event(b));
        let mut score = Score::default();
        let reveals = |kind| kind == Kind::Reveals;
        let is_other_gesture = self.old.outline.action(a) != self.new.outline.action(b);
        let is_same_role = before.role.is_some() && before.role == after.role;
        let is_other_sort = reveals(before.kind) != reveals(after.kind) && !is_same_role;
        if is_other_gesture || is_other_sort || !super::may_become(before, after) {
            return score;
        }
        let traits = self.traits(a, b, &mut score);
        let code = behaviour::code(&self.old, a, &self.new, b);
        if code == Code::Related {
            score.add(RELATED_CODE, "makes a call that it made");
        }
        let shown = self.shown(a, b, &mut score);
        let opens_its_own = shown >= SHOWS_THE_SAME && before.kind != Kind::Reveals;
        let is_known = traits.in_favour + shown >= KNOWN;
        let is_nearby = self.position(a, b, to_new, &mut score);
        let without_caption = score.points;
        self.caption(a, b, is_nearby, is_known, &mut score);
        let is_refactored = is_nearby && score.points - without_caption >= RESPELLED_CAPTION;
        if !opens_its_own {
            score.points -=
                if is_refactored { traits.against.min(REFACTORED) } else { traits.against };
        }
        if let (Some(was), Some(is)) = (&before.role, &after.role)
            && was != is
            && !(is_pressed(was) && is_pressed(is))
        {
            score.points += OTHER_ROLE;
        }
        if before.kind != after.kind {
            score.points += OTHER_KIND;
        }
        let deeds = Deeds { code, opens_its_own, is_known };
        let needs_asking = || !self.is_certain(a, b, deeds) || self.is_repurposed(a, b, to_new);
        if score.points > OFFER && needs_asking() {
            score.points = OFFER;
        }
        if opens_its_own {
            score.points = score.points.max(OFFER);
        }
        score
    }

    /// Adds only the points in favour. What those against count depends on the other evidence.
    fn traits(&self, a: EventIx, b: EventIx, score: &mut Score) -> TraitPoints {
        let (mut in_favour, mut against) = (0.0, 0.0);
        for (&TraitWeight { family, equal, unequal, evidence }, trust) in
            TRAITS.iter().zip(self.trust)
        {
            let shared = self.old.of(a, family).filter(|clue| self.new.clues[b].contains(clue));
            let spread = shared.map(|clue| self.old.spread[clue].max(self.new.spread[clue])).min();
            // Code does not become equal by chance, however much else the release edited.
            let weight = if family == Family::Code { 1.0 } else { trust * trust };
            let points = spread.map_or(0.0, |spread| equal * weight / spread as f64);
            score.add(points, evidence);
            in_favour += points;
            // A listener that the whole menu shares does not make up for different actions.
            let own = |side: &Side, event| side.of(event, family).map(|c| side.spread[c]).min();
            if let Some((old_spread, new_spread)) = own(&self.old, a).zip(own(&self.new, b))
                && spread.is_none_or(|shared| shared > 2 * old_spread.max(new_spread))
            {
                against += unequal * trust * trust;
            }
        }
        TraitPoints { in_favour, against }
    }

    /// Returns the points in favour.
    fn shown(&self, a: EventIx, b: EventIx, score: &mut Score) -> f64 {
        let (old, new) = (self.old.outline, self.new.outline);
        let mut points = 0.0_f64;
        for &x in &old.seats[a].shows {
            for &y in new.seats[b].shows.iter().filter(|&&y| self.counterparts.contains(x, y)) {
                let shown =
                    behaviour::shown((&self.old, a, x), (&self.new, b, y), self.is_translation);
                points = points.max(match shown {
                    Shown::Own => SHOWS_THE_SAME,
                    Shown::SharedBy(features) => SHOWS_THE_SAME / features as f64,
                    Shown::OtherMessage => 0.0,
                });
            }
        }
        score.add(points, "shows the same window or menu");
        points
    }

    /// Whether one parent is, or opens from, the counterpart of the other.
    fn is_nested(&self, x: ContainerIx, y: ContainerIx) -> bool {
        let (old, new) = (self.old.outline, self.new.outline);
        let mut above_new = new.containers[y].openers.iter().map(|&e| new.seats[e].parent);
        let mut above_old = old.containers[x].openers.iter().map(|&e| old.seats[e].parent);
        // A submenu belongs to its menu even if both versions have it. A window does not.
        let may_be_inside = |here: &Outline, container, there| {
            here.kind(container) == ContainerKind::Menu || is_unpaired(here, container, there)
        };
        let moved_down = may_be_inside(new, y, old)
            && above_new.any(|above| self.counterparts.contains(x, above));
        let moved_up = may_be_inside(old, x, new)
            && above_old.any(|above| self.counterparts.contains(above, y));
        moved_down || moved_up
    }

    /// Returns whether the parents are the same or nearby.
    fn position(
        &self,
        a: EventIx,
        b: EventIx,
        to_new: &[Option<EventIx>],
        score: &mut Score,
    ) -> bool {
        let (old, new) = (self.old.outline, self.new.outline);
        let (from, to) = (&old.seats[a], &new.seats[b]);
        let is_same_window = self.counterparts.contains(from.window, to.window);
        if is_same_window {
            score.add(SAME_WINDOW, "same window");
        } else if is_unpaired(old, from.window, new) && is_unpaired(new, to.window, old) {
            score.points += UNRELATED_WINDOWS;
        }
        let is_same_parent = self.counterparts.contains(from.parent, to.parent);
        let is_nested = !is_same_parent && is_same_window && self.is_nested(from.parent, to.parent);
        if is_same_parent {
            score.add(SAME_PARENT, "same menu, tab or panel");
        } else if is_nested {
            score.add(NEARBY_PARENT, "moved by one level");
        }

        // Among like components, another record takes the place of one that is gone.
        if self.old.is_one_of_many[a] && self.new.is_one_of_many[b] && !self.is_translation {
            return is_same_parent || is_nested;
        }

        let (before, after) = (&old.containers[from.parent], &new.containers[to.parent]);
        let has_the_same_neighbour = |&offset: &isize| {
            let beside = |members: &[EventIx], rank: usize| {
                rank.checked_add_signed(offset).and_then(|rank| members.get(rank).copied())
            };
            match (beside(&before.members, from.rank), beside(&after.members, to.rank)) {
                (Some(was), Some(is)) => to_new[was] == Some(is),
                // Both are at the same end of their parents.
                (None, None) => is_same_parent,
                _ => false,
            }
        };
        let neighbours = [-1, 1].into_iter().filter(has_the_same_neighbour).count();
        score.add(SAME_NEIGHBOUR * neighbours as f64, "same neighbours");

        let is_mute = self.old.words[a].is_empty() && self.new.words[b].is_empty();
        let is_same_layout = self.old_layouts[from.parent] == self.new_layouts[to.parent];
        let is_same_spot = is_same_parent && is_same_layout && from.rank == to.rank;
        if is_same_spot && (self.is_translation || is_mute) {
            score.add(SAME_LAYOUT, "same place in the same layout");
        }
        is_same_parent || is_nested
    }

    /// How telling a shared caption is, from 0 to 1.
    fn rarity(&self, clue: &Clue, a: EventIx, b: EventIx, is_nearby: bool) -> f64 {
        let (x, y) = (self.old.outline.seats[a].window, self.new.outline.seats[b].window);
        let rivals = if is_nearby {
            Rivals::SameParent
        } else if self.counterparts.contains(x, y) {
            Rivals::SameWindow
        } else if is_stock(&self.old.words[a]) {
            return 0.0;
        } else {
            Rivals::All
        };
        let count_holders = |side: &Side, event: EventIx| {
            let Outline { seats, .. } = side.outline;
            let is_rival = |&&other: &&EventIx| {
                let is_near = match rivals {
                    Rivals::SameParent => seats[other].parent == seats[event].parent,
                    Rivals::SameWindow => seats[other].window == seats[event].window,
                    Rivals::All => true,
                };
                is_near && side.outline.action(other) == side.outline.action(event)
            };
            side.holders[clue].iter().filter(is_rival).count()
        };
        let holders = count_holders(&self.old, a).max(count_holders(&self.new, b));
        (holders as f64).sqrt().recip()
    }

    fn caption(&self, a: EventIx, b: EventIx, is_nearby: bool, is_known: bool, score: &mut Score) {
        let shared = self.old.of(a, Family::Caption).filter(|c| self.new.clues[b].contains(c));
        if let Some(rarity) = shared.map(|c| self.rarity(c, a, b, is_nearby)).reduce(f64::max) {
            return score.add(SAME_CAPTION * rarity, "same caption");
        }
        let (before, after) = (&self.old.words[a], &self.new.words[b]);
        if self.is_translation || before.is_empty() || after.is_empty() {
            return;
        }
        let is_rare = |word| self.is_rare(word);
        match likeness(before, after) {
            _ if contradiction(before, after).is_some() => score.points += CONTRADICTING_CAPTION,
            Likeness::Respelled => score.add(RESPELLED_CAPTION, "caption respelled"),
            // All of the shorter caption is found nowhere else, as with a proper name.
            Likeness::Extended
                if is_nearby && [before, after].iter().any(|w| w.iter().all(is_rare)) =>
            {
                score.add(SAME_CAPTION, "one caption contains the other");
            }
            Likeness::Extended => {
                let bonus = if before.iter().any(is_rare) { RARE_WORD } else { 0.0 };
                score.add(EXTENDED_CAPTION + bonus, "one caption contains the other");
            }
            Likeness::Unrelated if !is_known => score.points += UNRELATED_CAPTION,
            Likeness::Overlapping | Likeness::Unrelated => {}
        }
    }
}
