//! How a model knows what an event does, and which other events that may be wrong about.

use fixedbitset::FixedBitSet;

use crate::{Effect, Event, EventIx, Graph};

/// What a fact about an event rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The rip performed it, and always saw it do the same.
    Observed,
    /// The rip did not perform it, or saw it do several things and guessed when it does which.
    Inferred,
    /// An earlier rip saw it, perhaps in another release.
    Inherited,
}

/// The events whose availability depends on a guess about another event.
#[derive(Clone, Debug)]
pub enum Dependents {
    All,
    Only(FixedBitSet),
}

impl Dependents {
    pub fn contains(&self, event: EventIx) -> bool {
        match self {
            Self::All => true,
            Self::Only(events) => events[event],
        }
    }
}

impl Effect {
    fn leaves_the_same_in_sight(&self, other: &Self) -> bool {
        let windows = |effect: &'_ Self| {
            Vec::from_iter(effect.opens.iter().map(|opened| (opened.window.clone(), opened.modal)))
        };
        windows(self) == windows(other)
            && (&self.closes, &self.menu, &self.selects, self.exits)
                == (&other.closes, &other.menu, &other.selects, other.exits)
    }
}

impl Graph {
    /// The basis of each event's effect.
    pub fn bases(&self) -> Vec<Basis> {
        let basis = |event: &Event| match event {
            Event { inherited: true, .. } => Basis::Inherited,
            Event { cases, .. } if !cases.is_empty() => Basis::Inferred,
            _ => Basis::Observed,
        };
        let mut bases: Vec<Basis> = self.events().iter().map(basis).collect();
        for event in self.model().unexplored.iter().filter_map(|entry| self.find(&entry.event)) {
            bases[event] = Basis::Inferred;
        }
        bases
    }

    /// The events about which an event's cases disagree.
    pub fn dependents_of_cases(&self, event: EventIx) -> Dependents {
        let event = &self.events()[event];
        if event.effects().any(|effect| !effect.leaves_the_same_in_sight(&event.effect)) {
            return Dependents::All;
        }
        let switch =
            |effect: &Effect, id| (effect.enables.contains(id), effect.disables.contains(id));
        let switched =
            event.effects().flat_map(|effect| effect.enables.iter().chain(&effect.disables));
        let is_disputed = |id: &_| {
            event.effects().any(|effect| switch(effect, *id) != switch(&event.effect, *id))
        };
        let mut dependents = FixedBitSet::with_capacity(self.events().len());
        dependents.extend(switched.filter(is_disputed).filter_map(|id| self.find(id)));
        Dependents::Only(dependents)
    }
}
