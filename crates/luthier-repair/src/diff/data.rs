//! The events that stand for an app's data. A model has only a sample of them, so that one is
//! missing says nothing, and no other takes its place.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;
use luthier_model::{Event, EventIx, Graph, MOST_ALIKE, Step};

use crate::Comparison;

pub(crate) fn samples(graph: &Graph) -> Vec<EventIx> {
    (0..graph.events().len()).filter(|&event| graph.events()[event].data).collect()
}

/// The old model's samples. One that an earlier Luthier ripped has all such events, and no mark.
pub(crate) fn data_events(old: &Graph, new: &Graph) -> FixedBitSet {
    fn look(event: &Event) -> (Option<&str>, Option<&str>, &str) {
        (event.window.as_deref(), event.role.as_deref(), &event.traits.class)
    }
    let mut data = FixedBitSet::with_capacity(old.events().len());
    data.extend(samples(old));
    let sampled = new.events().iter().filter(|event| event.data);
    let mut alike: HashMap<_, Vec<EventIx>> = sampled.map(|it| (look(it), Vec::new())).collect();
    if data.is_clear() {
        for (ix, event) in old.events().iter().enumerate() {
            alike.entry(look(event)).and_modify(|events| events.push(ix));
        }
    }
    data.extend(alike.into_values().filter(|events| events.len() > MOST_ALIKE).flatten());
    data
}

impl Comparison<'_> {
    /// The new sample that shows what a step does, if it may name a record outside the sample. As
    /// with the row of a list, only a replay can tell whether that record is there.
    pub(crate) fn sample_for(&self, step: &Step) -> Option<EventIx> {
        let is_a_sibling = |&sample: &EventIx| self.new.events()[sample].stands_for(&step.event);
        let sample = self.new_samples.iter().copied().find(is_a_sibling)?;
        self.old.resolve(&step.event).is_none_or(|old| self.old_data[old]).then_some(sample)
    }
}
