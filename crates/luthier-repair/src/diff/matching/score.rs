//! The evidence that an old and a new event are one, in points. All the weights are here.
//!
//! A match needs [`FLOOR`] points. Position alone stays below that, since a new feature often
//! takes the place of a removed one. Whatever its points, a match is only offered unless
//! [`super::certainty`] allows it.

use std::collections::HashMap;

use luthier_model::{EventIx, Kind};

use super::behaviour::{self, Code, Shown};
use super::clues::{Clue, Family, Side, is_translation};
use super::containers::{Counterparts, is_unpaired};
use super::contradiction::contradiction;
use super::words::{Likeness, is_stock, likeness};
use crate::diff::outline::{ContainerIx, Outline, Sort};

/// The least for a match that is applied.
pub(super) const FLOOR: f64 = 4.0;
/// By how much it must beat every other reading.
pub(super) const MARGIN: f64 = 0.7;
/// The least for a match that is offered.
pub(super) const OFFER: f64 = 2.5;

/// For each trait: the points if it is equal and rare, the points against if it differs, its name.
const TRAITS: [(Family, f64, f64, &str); 8] = [
    (Family::Name, 3.5, 1.0, "same name in the code"),
    (Family::Field, 3.5, 1.0, "held by the same field"),
    (Family::Command, 3.5, 1.0, "same action command"),
    (Family::Code, 4.0, 1.0, "runs the same code"),
    (Family::Key, 3.5, 1.0, "same key in its handler"),
    (Family::Handler, 2.0, 0.5, "same class of handler"),
    (Family::Icon, 2.0, 0.5, "same icon"),
    (Family::Shortcut, 2.0, 0.0, "same shortcut"),
];
/// The most that other code counts against a telling caption in nearly the same place.
const REFACTORED: f64 = 1.0;
/// It makes up for the digests that differ.
const RELATED_CODE: f64 = 1.25;
const SAME_CAPTION: f64 = 4.0;
const RESPELLED_CAPTION: f64 = 3.5;
const EXTENDED_CAPTION: f64 = 2.0;
/// Added to that when no other caption has one of the shared words.
const RARE_WORD: f64 = 0.75;
const UNRELATED_CAPTION: f64 = -2.0;
/// As with `Import` and `Export`, or `Delete` and `Delete all`.
const CONTRADICTING_CAPTION: f64 = -1.0;
const SHOWS_THE_SAME: f64 = 4.0;
const SAME_PARENT: f64 = 1.5;
const NEARBY_PARENT: f64 = 1.0;
const SAME_WINDOW: f64 = 0.5;
/// Everyday captions, such as "Name", turn up in dialogs that have nothing to do with each other.
const UNRELATED_WINDOWS: f64 = -1.0;
const SAME_NEIGHBOUR: f64 = 0.75;
/// The same place among widgets of the same roles, where captions cannot speak.
const SAME_LAYOUT: f64 = 3.0;
const OTHER_ROLE: f64 = -1.5;
const OTHER_KIND: f64 = -0.5;

#[derive(Default)]
pub(super) struct Score {
    pub points: f64,
    pub evidence: Vec<&'static str>,
}

impl Score {
    fn add(&mut self, points: f64, evidence: &'static str) {
        self.points += points;
        if points >= 0.5 {
            self.evidence.push(evidence);
        }
    }

    /// The points on a scale from 0 to 1, on which the floor is about 0.8. It is no probability.
    pub fn confidence(&self) -> f64 {
        (100.0 * (1.0 - (-0.4 * self.points).exp())).floor() / 100.0
    }
}

pub(super) struct Scorer<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    pub counterparts: Counterparts,
    pub is_translation: bool,
    /// For each trait, how well it is kept by the events whose ids are equal, from 0 to 1.
    trust: [f64; TRAITS.len()],
    /// For the old and the new model, a number that containers with the same roles in the same
    /// order share.
    layouts: [Vec<usize>; 2],
}

/// A button can become a menu item, but hardly a text field.
fn is_pressed(role: &str) -> bool {
    ["button", "item", "check", "radio", "toggle"].iter().any(|word| role.contains(word))
}

impl<'a> Scorer<'a> {
    pub fn new(old: Side<'a>, new: Side<'a>, to_new: &[Option<EventIx>]) -> Self {
        let trust = TRAITS.map(|(family, ..)| {
            let (mut kept, mut all) = (1.0, 1.0_f64);
            for (a, b) in to_new.iter().enumerate().filter_map(|(a, &b)| Some((a, b?))) {
                if old.of(a, family).next().and(new.of(b, family).next()).is_some() {
                    kept += f64::from(old.of(a, family).any(|clue| new.clues[b].contains(clue)));
                    all += 1.0;
                }
            }
            kept / all
        });
        let mut known = HashMap::new();
        let layouts = [&old, &new].map(|side| {
            let part = |&event: &EventIx| (&side.event(event).role, side.outline.action(event));
            let layouts = side.outline.containers.values().map(|container| {
                let next = known.len();
                *known.entry(container.members.iter().map(part).collect::<Vec<_>>()).or_insert(next)
            });
            layouts.collect()
        });
        let (counterparts, is_translation) =
            (Counterparts::new(&old, &new), is_translation(&old, &new));
        Self { old, new, counterparts, is_translation, trust, layouts }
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
        let (same_code, other_code) = self.traits(a, b, &mut score);
        let code = behaviour::code(&self.old, a, &self.new, b);
        if code == Code::Related {
            score.add(RELATED_CODE, "makes a call that it made");
        }
        let shown = self.shown(a, b, &mut score);
        let opens_its_own = shown >= SHOWS_THE_SAME && before.kind != Kind::Reveals;
        let is_known = same_code + shown >= 2.0;
        let is_nearby = self.position(a, b, to_new, &mut score);
        let without_caption = score.points;
        self.caption(a, b, is_nearby, is_known, &mut score);
        let is_refactored = is_nearby && score.points - without_caption >= RESPELLED_CAPTION;
        if !opens_its_own {
            score.points -= if is_refactored { other_code.min(REFACTORED) } else { other_code };
        }
        if let (Some(x), Some(y)) = (&before.role, &after.role)
            && x != y
            && !(is_pressed(x) && is_pressed(y))
        {
            score.points += OTHER_ROLE;
        }
        if before.kind != after.kind {
            score.points += OTHER_KIND;
        }
        let is_doubtful = || {
            !self.is_certain(a, b, code, opens_its_own, is_known)
                || self.is_repurposed(a, b, to_new)
        };
        if score.points > OFFER && is_doubtful() || score.points < OFFER && opens_its_own {
            score.points = OFFER;
        }
        score
    }

    /// Adds the points in favour. Returns those, and the points against.
    fn traits(&self, a: EventIx, b: EventIx, score: &mut Score) -> (f64, f64) {
        let (mut in_favour, mut against) = (0.0, 0.0);
        for (&(family, equal, unequal, evidence), trust) in TRAITS.iter().zip(self.trust) {
            let shared = self.old.of(a, family).filter(|clue| self.new.clues[b].contains(clue));
            let spread = shared.map(|clue| self.old.spread[clue].max(self.new.spread[clue])).min();
            // Code does not become equal by chance, however much else the release edited.
            let weight = if family == Family::Code { 1.0 } else { trust * trust };
            let points = spread.map_or(0.0, |spread| equal * weight / spread as f64);
            score.add(points, evidence);
            in_favour += points;
            // A listener that the whole menu shares does not make up for different actions.
            let own = |side: &Side, event| side.of(event, family).map(|c| side.spread[c]).min();
            if let Some((x, y)) = own(&self.old, a).zip(own(&self.new, b))
                && spread.is_none_or(|shared| shared > 2 * x.max(y))
            {
                against += unequal * trust * trust;
            }
        }
        (in_favour, against)
    }

    /// Returns the points in favour.
    fn shown(&self, a: EventIx, b: EventIx, score: &mut Score) -> f64 {
        let (old, new) = (self.old.outline, self.new.outline);
        let pairs = old.seats[a].shows.iter().flat_map(|&x| {
            let same =
                new.seats[b].shows.iter().filter(move |&&y| self.counterparts.contains(x, y));
            same.map(move |&y| {
                behaviour::shown((&self.old, a, x), (&self.new, b, y), self.is_translation)
            })
        });
        let points = pairs.map(|shown| match shown {
            Shown::Own => SHOWS_THE_SAME,
            Shown::SharedBy(features) => SHOWS_THE_SAME / features as f64,
            Shown::OtherMessage => 0.0,
        });
        let points = points.fold(0.0, f64::max);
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
            here.name(container).0 == Sort::Menu || is_unpaired(here, container, there)
        };
        may_be_inside(new, y, old) && above_new.any(|above| self.counterparts.contains(x, above))
            || may_be_inside(old, x, new)
                && above_old.any(|above| self.counterparts.contains(above, y))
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
        let neighbours = [-1, 1].map(|by| {
            let beside = |members: &[EventIx], rank: usize| {
                rank.checked_add_signed(by).and_then(|rank| members.get(rank).copied())
            };
            match (beside(&before.members, from.rank), beside(&after.members, to.rank)) {
                (Some(x), Some(y)) => f64::from(to_new[x] == Some(y)),
                (None, None) => f64::from(is_same_parent),
                _ => 0.0,
            }
        });
        score.add(SAME_NEIGHBOUR * (neighbours[0] + neighbours[1]), "same neighbours");

        let is_mute = self.old.words[a].is_empty() && self.new.words[b].is_empty();
        let is_same_layout = self.layouts[0][from.parent] == self.layouts[1][to.parent];
        let is_same_spot = is_same_parent && is_same_layout && from.rank == to.rank;
        if is_same_spot && (self.is_translation || is_mute) {
            score.add(SAME_LAYOUT, "same place in the same layout");
        }
        is_same_parent || is_nested
    }

    /// How telling a shared caption is, from 0 to 1.
    fn rarity(&self, clue: &Clue, a: EventIx, b: EventIx, is_nearby: bool) -> f64 {
        let holders = |side: &Side, event: EventIx| {
            let (seats, all) = (&side.outline.seats, &side.holders[clue]);
            let rivals =
                all.iter().filter(|&&e| side.outline.action(e) == side.outline.action(event));
            let mut counts = [0; 3];
            for &rival in rivals {
                counts[0] += usize::from(seats[rival].parent == seats[event].parent);
                counts[1] += usize::from(seats[rival].window == seats[event].window);
                counts[2] += 1;
            }
            counts
        };
        let (before, after) = (holders(&self.old, a), holders(&self.new, b));
        let windows = (self.old.outline.seats[a].window, self.new.outline.seats[b].window);
        let scope = match self.counterparts.contains(windows.0, windows.1) {
            _ if is_nearby => 0,
            true => 1,
            false if is_stock(&self.old.words[a]) => return 0.0,
            false => 2,
        };
        (before[scope].max(after[scope]) as f64).sqrt().recip()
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
