//! Whether a match may be applied without asking. Points can add up from weak clues, so a new caption
//! needs something that shows that the two events do the same.

use luthier_model::{EventIx, Kind};

use super::behaviour::Code;
use super::clues::{Clue, Family, Side};
use super::contradiction::{Contradiction, contradiction, has_opposites};
use super::score::{Deeds, Scorer};
use super::words::{Likeness, keeps_its_meaning, likeness, words};

impl Scorer<'_> {
    /// Whether the captions, or else what the events do, allow a match to be applied.
    pub fn is_certain(&self, a: EventIx, b: EventIx, deeds: Deeds) -> bool {
        let Deeds { code, opens_its_own, is_known } = deeds;
        let (old, new) = (&self.old, &self.new);
        let (before, after) = (&old.words[a], &new.words[b]);
        let likeness = likeness(before, after);
        let shares_a_caption = old.of(a, Family::Caption).any(|clue| new.clues[b].contains(clue));
        match contradiction(before, after).filter(|_| !self.is_translation) {
            Some(Contradiction::Opposite) => false,
            Some(Contradiction::Scope) => code == Code::Same,
            None if code != Code::Same && self.has_opposite_menus(a, b) => false,
            None if !is_known && self.is_in_another_panel(a, b) => false,
            None if shares_a_caption || likeness == Likeness::Respelled => true,
            None if self.is_translation => true,
            None if old.is_one_of_many[a] || new.is_one_of_many[b] => false,
            None if before.is_empty() || after.is_empty() => true,
            None if old.event(a).kind == Kind::Reveals || opens_its_own => true,
            None if self.is_cut_to_its_proper_name(a, b) => true,
            None => {
                let is_reworded =
                    likeness == Likeness::Extended && keeps_its_meaning(before, after);
                match code {
                    Code::Same => true,
                    Code::Related => is_reworded,
                    Code::Other => false,
                    Code::Unknown => is_known || is_reworded,
                }
            }
        }
    }

    /// As with `Billing > Street` and `Shipping > Street`.
    fn is_in_another_panel(&self, a: EventIx, b: EventIx) -> bool {
        let panel = |side: &Side, event: EventIx| {
            let seat = &side.outline.seats[event];
            let path = &seat.address.as_ref().filter(|_| seat.parent == seat.window)?.path;
            let is_ripped = side.outline.graph.is_ripped();
            path.iter().rev().nth(1).filter(|_| is_ripped).map(|title| words(title))
        };
        let titles = panel(&self.old, a).zip(panel(&self.new, b)).filter(|_| !self.is_translation);
        titles.is_some_and(|(before, after)| {
            matches!(likeness(&before, &after), Likeness::Unrelated | Likeness::Overlapping)
        })
    }

    /// As with `Import > CSV` and `Export > CSV`.
    fn has_opposite_menus(&self, a: EventIx, b: EventIx) -> bool {
        let path = |side: &Side, event: EventIx| {
            let address = side.outline.seats[event].address.as_ref();
            words(&address.map(|address| address.path.join(" ")).unwrap_or_default())
        };
        !self.is_translation && has_opposites(&path(&self.old, a), &path(&self.new, b))
    }

    /// Whether the new caption is only the name of a service or a format that the old one ended in,
    /// and that no other event of either model has. The menu then says the rest.
    fn is_cut_to_its_proper_name(&self, a: EventIx, b: EventIx) -> bool {
        let (Some((_, name)), [word]) =
            (self.old.outline.label(a).rsplit_once(' '), &self.new.words[b][..])
        else {
            return false;
        };
        let (from, to) = (&self.old.outline.seats[a], &self.new.outline.seats[b]);
        name.starts_with(char::is_uppercase)
            && words(name) == [word.clone()]
            && self.is_rare(word)
            && !self.counterparts.contains(from.parent, to.parent)
    }

    /// Whether just one event of each model has this word in its label.
    pub fn is_rare(&self, word: &String) -> bool {
        [&self.old, &self.new]
            .iter()
            .all(|side| side.users.get(word).is_some_and(|users| users.len() == 1))
    }

    /// Whether `b` looks like the widget of `a` put to another use. A toolbar button and its menu
    /// item are renamed together, so if the twin keeps the caption and the action, the feature
    /// stayed with the twin.
    pub fn is_repurposed(&self, a: EventIx, b: EventIx, to_new: &[Option<EventIx>]) -> bool {
        let (old, new) = (&self.old, &self.new);
        let is_reworded = matches!(
            likeness(&old.words[a], &new.words[b]),
            Likeness::Overlapping | Likeness::Unrelated
        );
        if self.is_translation || !is_reworded || new.words[b].is_empty() {
            return false;
        }
        let is_twin = |&&other: &&EventIx| {
            old.outline.seats[other].window == old.outline.seats[a].window
                && old.event(other).role != old.event(a).role
                && old.words[other] == old.words[a]
        };
        let caption = (Family::Caption, old.words[a].join(" "));
        let twins = old.holders.get(&caption).into_iter().flatten().filter(is_twin);
        twins.filter_map(|&twin| to_new[twin]).any(|twin| {
            let is_theirs = |clue: &Clue| new.spread[clue] <= 2 && new.clues[twin].contains(clue);
            new.words[twin] == old.words[a] && !new.clues[b].iter().any(is_theirs)
        })
    }
}
