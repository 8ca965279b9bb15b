//! Tests that go beyond what a rip saw, such as past a form that only a real value unlocks.
//!
//! The old model does not allow such a test either, so that the new one does not is no news. It is
//! taken at its word, and only what the release renamed, moved or deleted is changed in it.

use luthier_model::{EventIx, Graph, Kind, Knowledge, Obstacle, Step, Test, Walker};

use crate::repair::repaired_test::{Move, Plan};
use crate::{Comparison, Method};

/// What must be opened or selected to get at an event, outermost first.
pub(crate) fn holders(graph: &Graph, event: EventIx) -> Vec<EventIx> {
    let holder = |&event: &EventIx| {
        let event = &graph.events()[event];
        graph.find(event.menu.as_ref().or(event.tab.as_ref())?)
    };
    let chain = std::iter::successors(holder(&event), holder).take(graph.events().len());
    let mut chain: Vec<EventIx> = chain.collect();
    chain.reverse();
    chain
}

impl<'g> Comparison<'g> {
    /// The first step that the old rip cannot account for.
    fn horizon(&self, test: &Test) -> Option<usize> {
        if self.method == Method::Classic || !self.old.is_ripped() || !self.new.is_ripped() {
            return None;
        }
        let mut walker = Walker::start(self.old, test.state(), Knowledge::State)?;
        for (position, step) in test.steps.iter().enumerate() {
            let Some(event) = self.old.resolve(&step.event) else {
                // A step that only the new model has was written for the new version.
                return self.new.resolve(&step.event).is_none().then_some(position);
            };
            match walker.check(event) {
                Ok(()) => walker.perform(event, step.value()),
                // No value changes these, so they are the test's own fault.
                Err(Obstacle::MenuClosed(_) | Obstacle::TabNotSelected(_)) => return None,
                Err(_) => return Some(position),
            }
        }
        None
    }

    /// Whether a person was recorded doing what the old model does not allow.
    pub(crate) fn is_witnessed(&self, test: &Test) -> bool {
        test.steps.iter().any(|step| step.at.is_some())
            && self.horizon(test).is_some_and(|position| test.steps[position].at.is_some())
    }

    /// The test in the new version's terms, if it has a horizon and the new model lets it get there.
    pub(crate) fn translation(&self, test: &Test) -> Option<Plan<'g>> {
        let (horizon, located) = (self.horizon(test)?, self.locate(&test.steps));
        let mut moves = Vec::new();
        for (position, step) in located.iter().enumerate() {
            match (step.old, step.new) {
                (Some(old), None) if !self.diff.unknown[old] => continue,
                (Some(old), Some(new)) if self.new.events()[new].kind != Kind::Reveals => {
                    let (were, are) = (holders(self.old, old), holders(self.new, new));
                    let matched = were.iter().map(|&holder| self.matching.to_new[holder]);
                    if !matched.eq(are.iter().copied().map(Some)) {
                        let led_there = |last: &mut Move| matches!(*last, Move::Keep(ix) if located[ix].old.is_some_and(|e| were.contains(&e)));
                        let mut opened = Vec::new();
                        while let Some(Move::Keep(ix)) = moves.pop_if(led_there) {
                            opened.push(ix);
                        }
                        moves.extend(are.into_iter().map(|holder| {
                            let kept = opened.iter().find(|&&ix| located[ix].new == Some(holder));
                            kept.map_or(Move::Insert(holder, None), |&ix| Move::Keep(ix))
                        }));
                    }
                }
                _ => {}
            }
            moves.push(Move::Keep(position));
        }
        let mut walker = Walker::start(self.new, test.state(), Knowledge::State)?;
        let known = moves.iter().rposition(|&m| matches!(m, Move::Keep(ix) if ix < horizon));
        for &step in &moves[..known.map_or(0, |last| last + 1)] {
            let (event, value) = match step {
                Move::Keep(ix) => (located[ix].new?, test.steps[ix].value()),
                Move::Insert(event, value) => (event, value),
            };
            walker.check(event).ok()?;
            walker.perform(event, value);
        }
        (!moves.is_empty()).then_some(Plan { moves, transformations: Vec::new() })
    }

    /// Whether the release left alone all that such a test touches.
    pub fn is_untouched_beyond_the_model(&self, test: &Test) -> bool {
        let keeps_its_id = |step: &Step| {
            let located = self.locate_step(step);
            let ids = located.old.zip(located.new);
            ids.is_none_or(|(old, new)| self.keeps_its_id(old, new))
        };
        let unchanged = (0..test.steps.len()).map(Move::Keep);
        self.translation(test).is_some_and(|plan| plan.moves.into_iter().eq(unchanged))
            && test.steps.iter().all(keeps_its_id)
            && self.stale_targets(test).next().is_none()
    }
}
