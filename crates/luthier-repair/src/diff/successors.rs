//! What an address of the old version has become, for a rip that is following a test.

use luthier_model::{EventIx, Graph, Passage, Step, Test};

use crate::{Comparison, RowMatch, successor_of_row};

impl Comparison<'_> {
    /// The id that an address now has, and whether that match is applied or merely doubtful.
    pub fn successor(&self, written: &str) -> Option<(String, bool)> {
        let id = |event: EventIx| self.new.events()[event].id.clone();
        let Some(old) = self.old.resolve(written) else {
            let found = self.new.resolve(written).map(id).or_else(|| self.renamed(written));
            return found.map(|id| (id, true));
        };
        match self.matching.to_new[old] {
            Some(new) => Some((id(new), true)),
            None => self.doubtful().iter().find(|it| it.old == old).map(|it| (id(it.new), false)),
        }
    }

    /// Each step whose row was not there when the new rip followed a test, by its position, with
    /// the row that the rip chose instead.
    pub(crate) fn other_rows(&self, test: &Test) -> impl Iterator<Item = (usize, RowMatch)> {
        let trail = self.own_trail(test).map_or(&[][..], |trail| &trail.steps);
        let steps = test.steps.iter().enumerate().filter(|_| !trail.is_empty());
        steps.filter_map(|(position, step)| Some((position, self.other_row(trail, step)?)))
    }

    fn other_row(&self, trail: &[Passage], step: &Step) -> Option<RowMatch> {
        let event = self.locate_step(step).new.map(|event| &self.new.events()[event].id);
        let value = step.value()?;
        let passage = trail.iter().find(|passage| {
            passage.replaces.as_deref() == Some(value) && Some(&passage.event) == event
        })?;
        let value_now = passage.value.clone()?;
        let found = successor_of_row(value, rows_offered(self.old, step), &passage.rows);
        let is_sure = found.is_some_and(|found| found.is_sure && found.value == value_now);
        Some(RowMatch { value: value_now, is_sure })
    }
}

/// The rows among which a step chose when a rip followed it.
pub fn rows_offered<'g>(graph: &'g Graph, step: &Step) -> &'g [String] {
    let mut passages = graph.model().all_passages();
    let own = passages.find(|passage| graph.is_passage_of(passage, step));
    own.map_or(&[], |passage| &passage.rows)
}
