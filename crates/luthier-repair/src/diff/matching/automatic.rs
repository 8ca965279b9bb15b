//! Matches in rounds. Each round's matches tell which containers correspond, and those are
//! evidence for the next round.

use std::collections::{BTreeSet, HashSet};

use fixedbitset::FixedBitSet;
use luthier_model::EventIx;

use super::assignment::{Candidate, Chosen, assign};
use super::behaviour::{Code, code};
use super::clues::Side;
use super::containers::is_unpaired;
use super::points::{FLOOR, MARGIN, OFFER};
use super::score::Scorer;
use super::words::{Likeness, likeness};
use super::{Match, Matching};
use crate::Decisions;
use crate::diff::outline::{ContainerIx, ContainerKind, Outline};

/// A clue that more events share suggests no candidates, which keeps the work linear.
const MOST_SUGGESTED: usize = 24;
/// Enough for any nesting of dialogs and menus.
const MOST_ROUNDS: usize = 32;

struct Rounds<'a> {
    scorer: Scorer<'a>,
    matching: &'a mut Matching,
    /// For each new event, the old ones that match it.
    origins: Vec<Vec<EventIx>>,
    /// Pairs that the user has said are different events.
    rejected: HashSet<(EventIx, EventIx)>,
    /// Old events that get no other id: data, and those whose removal the user has accepted.
    unmatchable: HashSet<EventIx>,
}

pub(super) fn extend(
    matching: &mut Matching,
    old: &Outline,
    new: &Outline,
    old_data: &FixedBitSet,
    decisions: &Decisions,
) {
    let scorer = Scorer::new(Side::new(old), Side::new(new), &matching.to_new);
    let origins = matching.origins(new.graph);
    let rejected = (decisions.not_renames.iter())
        .filter_map(|[from, to]| old.graph.resolve(from).zip(new.graph.resolve(to)))
        .collect();
    let removed = decisions.accepted.removed.iter().filter_map(|id| old.graph.resolve(id));
    let unmatchable = removed.chain(old_data.ones()).collect();
    let mut rounds = Rounds { scorer, matching, origins, rejected, unmatchable };
    let mut doubtful = Vec::<Match>::new();
    for _ in 0..MOST_ROUNDS {
        let Scorer { counterparts, is_translation, .. } = &mut rounds.scorer;
        counterparts.learn(old, new, &rounds.matching.to_new, *is_translation);
        let mut sure = Vec::new();
        doubtful.clear();
        for Chosen { candidate, margin } in assign(&rounds.candidates()) {
            let Candidate { old: a, new: b, points } = candidate;
            if points >= FLOOR && margin >= MARGIN && !rounds.is_split(a, b) {
                sure.push(rounds.describe(a, b));
            } else {
                doubtful.push(rounds.describe(a, b));
            }
        }
        if sure.is_empty() && !rounds.merge() {
            break;
        }
        for found in sure {
            rounds.apply(found);
        }
    }
    let Scorer { counterparts, is_translation, .. } = rounds.scorer;
    doubtful.sort_by_key(|offer| offer.old);
    matching.doubtful = doubtful;
    matching.counterparts = counterparts;
    matching.is_translation = is_translation;
}

impl Rounds<'_> {
    fn unmatched(&self) -> Vec<EventIx> {
        let to_new = &self.matching.to_new;
        (0..to_new.len())
            .filter(|a| to_new[*a].is_none() && !self.unmatchable.contains(a))
            .collect()
    }

    fn points(&self, a: EventIx, b: EventIx) -> f64 {
        if self.rejected.contains(&(a, b)) || self.scorer.new.outline.graph.events()[b].data {
            return 0.0;
        }
        self.scorer.score(a, b, &self.matching.to_new).points
    }

    /// Whether `b` is one of several new siblings that each add words to the caption of `a`. Their
    /// code alone can then say which of them does what `a` did.
    fn is_split(&self, a: EventIx, b: EventIx) -> bool {
        let Scorer { old, new, .. } = &self.scorer;
        let extends = |other: EventIx| {
            new.words[other].len() > old.words[a].len()
                && likeness(&old.words[a], &new.words[other]) == Likeness::Extended
        };
        let siblings = &new.outline.containers[new.outline.seats[b].parent].members;
        let is_rival = |&other: &EventIx| {
            other != b
                && self.origins[other].is_empty()
                && extends(other)
                && self.points(a, other) >= OFFER
        };
        extends(b) && code(old, a, new, b) != Code::Same && siblings.iter().any(is_rival)
    }

    fn describe(&self, old: EventIx, new: EventIx) -> Match {
        let score = self.scorer.score(old, new, &self.matching.to_new);
        Match { old, new, confidence: score.confidence(), evidence: score.evidence }
    }

    fn apply(&mut self, found: Match) {
        self.origins[found.new].push(found.old);
        self.matching.apply(found);
    }

    /// The free new events that have anything in common with `a`.
    fn suggestions(&self, a: EventIx) -> BTreeSet<EventIx> {
        let Scorer { old, new, counterparts, .. } = &self.scorer;
        let (seat, containers) = (&old.outline.seats[a], &new.outline.containers);
        let is_free = |b: &EventIx| self.origins[*b].is_empty();
        let by_clue = old.clues[a].iter().filter_map(|clue| new.holders.get(clue));
        let by_word = old.words[a].iter().filter_map(|word| new.users.get(word));
        let shown = seat.shows.iter().flat_map(|&x| counterparts.of(x));
        let by_what_it_shows = shown.map(|y| &containers[y].openers);
        let by_parent = || counterparts.of(seat.parent).map(|y| &containers[y].members);
        let mut suggestions = BTreeSet::new();
        for list in by_clue.chain(by_word).chain(by_what_it_shows).chain(by_parent()) {
            let free: Vec<_> =
                list.iter().copied().filter(is_free).take(MOST_SUGGESTED + 1).collect();
            if free.len() <= MOST_SUGGESTED {
                suggestions.extend(free);
            }
        }
        // A parent with too many members still suggests those near the old position.
        for members in by_parent() {
            let around = members.iter().skip(seat.rank.saturating_sub(MOST_SUGGESTED / 2));
            suggestions.extend(around.take(MOST_SUGGESTED).copied().filter(is_free));
        }
        suggestions
    }

    fn scored(&self, a: EventIx, options: BTreeSet<EventIx>) -> Vec<Candidate> {
        let candidate = |b| Candidate { old: a, new: b, points: self.points(a, b) };
        options.into_iter().map(candidate).collect()
    }

    fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for a in self.unmatched() {
            let scored = self.scored(a, self.suggestions(a));
            // What is far behind the best is no rival, and would only join clusters together.
            let best = scored.iter().map(|candidate| candidate.points).fold(0.0, f64::max);
            let least = OFFER.max(best - OFFER);
            candidates.extend(scored.into_iter().filter(|candidate| candidate.points >= least));
        }
        candidates
    }

    /// Matches the events of a window that was merged into another, and the events that opened it,
    /// with new events that those of another window may match too. Returns whether there were any.
    fn merge(&mut self) -> bool {
        let new = self.scorer.new.outline;
        let mut in_window = vec![Vec::new(); new.containers.len()];
        for (b, seat) in new.seats.iter().enumerate() {
            in_window[seat.window].push(b);
        }
        let before = self.matching.changed.len();
        for a in self.unmatched() {
            let mut ranked = self.scored(a, self.options_after_a_merge(a, &in_window));
            ranked.sort_by(|one, other| other.points.total_cmp(&one.points));
            let Some(best) = ranked.first() else { continue };
            let runner_up = ranked.get(1).map_or(0.0, |second| second.points);
            if best.points >= FLOOR.max(runner_up + MARGIN) && self.is_merged(a, best.new) {
                let mut found = self.describe(a, best.new);
                found.evidence.push("windows merged");
                self.apply(found);
            }
        }
        self.matching.changed.len() > before
    }

    /// If `a` is in a window that is gone, the events of its counterparts. If it opened one, their
    /// openers. They may have a match already, but not from that same window.
    fn options_after_a_merge(&self, a: EventIx, in_window: &[Vec<EventIx>]) -> BTreeSet<EventIx> {
        let (old, new) = (self.scorer.old.outline, self.scorer.new.outline);
        let is_gone =
            |&x: &ContainerIx| old.kind(x) == ContainerKind::Window && is_unpaired(old, x, new);
        let seat = &old.seats[a];
        let mut options = BTreeSet::new();
        for x in seat.shows.iter().chain([&seat.window]).copied().filter(is_gone) {
            let is_rival = |&other: &EventIx| {
                old.seats[other].window == x || old.seats[other].shows.contains(&x)
            };
            for y in self.scorer.counterparts.of(x) {
                let events =
                    if x == seat.window { &in_window[y] } else { &new.containers[y].openers };
                options.extend(events.iter().filter(|&&b| !self.origins[b].iter().any(is_rival)));
            }
        }
        options
    }

    /// Whether the window that `b` is in or opens stands for another old one besides that of `a`.
    fn is_merged(&self, a: EventIx, b: EventIx) -> bool {
        let Scorer { old, new, counterparts, .. } = &self.scorer;
        let (from, to) = (&old.outline.seats[a], &new.outline.seats[b]);
        let others = (0..old.outline.containers.len())
            .filter(|x| *x != from.window && !from.shows.contains(x));
        others.flat_map(|x| counterparts.of(x)).any(|y| y == to.window || to.shows.contains(&y))
    }
}
