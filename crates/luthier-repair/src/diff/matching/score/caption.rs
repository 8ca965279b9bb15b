//! The points for what two events are called.

use luthier_model::EventIx;

use super::{Score, Scorer};
use crate::diff::matching::clues::{Clue, Family, Side};
use crate::diff::matching::contradiction::contradiction;
use crate::diff::matching::points::{
    CONTRADICTING_CAPTION, EXTENDED_CAPTION, RARE_WORD, RESPELLED_CAPTION, SAME_CAPTION,
    UNRELATED_CAPTION,
};
use crate::diff::matching::words::{Likeness, is_stock, likeness};

/// Among which events a caption has to be rare.
#[derive(Clone, Copy)]
enum Rivals {
    SameParent,
    SameWindow,
    All,
}

impl Scorer<'_> {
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
            let seats = &side.outline.seats;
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

    pub(super) fn caption(
        &self,
        a: EventIx,
        b: EventIx,
        is_nearby: bool,
        is_known: bool,
        score: &mut Score,
    ) {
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
