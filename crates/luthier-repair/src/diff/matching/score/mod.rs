//! Adds up the evidence that an old and a new event are one: their traits, what they show, where
//! they are, and their captions.

mod caption;
mod position;

use std::collections::HashMap;

use luthier_model::{EventIx, Kind};

use super::behaviour::{self, Code, Shown};
use super::clues::{Family, Side, is_translation};
use super::containers::Counterparts;
use super::matched_pairs;
use super::points::{
    KNOWN, OFFER, OTHER_KIND, OTHER_ROLE, REFACTORED, RELATED_CODE, RESPELLED_CAPTION,
    SHOWS_THE_SAME, TRAITS, TraitWeight, WORTH_NAMING,
};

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
}
