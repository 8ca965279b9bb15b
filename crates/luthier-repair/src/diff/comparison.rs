//! Two versions of a model, side by side.

use std::collections::{BTreeMap, HashMap, HashSet};

use fixedbitset::FixedBitSet;
use luthier_model::{Event, EventIx, Graph, Knowledge, Step};

use crate::check::same_behaviour::restless;
use crate::diff::matching::Matching;
use crate::diff::outline::Outline;
use crate::diff::unexplored::{unexplored, unknown};
use crate::{Decisions, Diff, Match};

/// How events are matched and tests repaired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The paper's: the graph alone, and its four transformations.
    Classic,
    /// Everything that the models know, and a search for the most faithful repair.
    Faithful,
}

/// An old and a new model, with their events matched.
pub struct Comparison<'g> {
    pub old: &'g Graph,
    pub new: &'g Graph,
    pub diff: Diff,
    pub(crate) method: Method,
    pub(crate) decisions: &'g Decisions,
    pub(crate) old_outline: Outline<'g>,
    pub(crate) new_outline: Outline<'g>,
    pub(crate) matching: Matching,
    /// For each new event, the old ones that match it.
    pub(crate) origins: Vec<Vec<EventIx>>,
    /// New events that the rip did not perform.
    pub(crate) unexplored: FixedBitSet,
    /// The events whose behaviour each rip saw.
    pub(crate) old_performed: FixedBitSet,
    pub(crate) new_performed: FixedBitSet,
    /// New events that some test could perform.
    pub(crate) ever_enabled: FixedBitSet,
    /// Events of which the two rips cannot agree what enables them.
    pub(crate) restless: HashSet<&'g str>,
    /// For each window that the new model lacks, the one to which most of its events went.
    pub renamed_windows: HashMap<&'g str, &'g str>,
}

/// A test's step, looked up in both models.
#[derive(Clone, Copy)]
pub(crate) struct Located {
    pub old: Option<EventIx>,
    /// The old event's match. A step that the old model lacks is taken at its word.
    pub new: Option<EventIx>,
}

fn renamed_windows<'g>(
    old: &'g Graph,
    new: &'g Graph,
    matches: &[Match],
) -> HashMap<&'g str, &'g str> {
    let window = |graph: &'g Graph, event: EventIx| graph.events()[event].window.as_deref();
    let mut votes = BTreeMap::<(&str, &str), usize>::new();
    for pair in matches.iter().filter_map(|m| window(old, m.old).zip(window(new, m.new))) {
        if pair.0 != pair.1 && !new.model().windows.contains_key(pair.0) {
            *votes.entry(pair).or_default() += 1;
        }
    }
    let mut votes = Vec::from_iter(votes);
    votes.sort_by_key(|&(_, count)| count);
    votes.into_iter().map(|(pair, _)| pair).collect()
}

impl<'g> Comparison<'g> {
    pub fn new(old: &'g Graph, new: &'g Graph, decisions: &'g Decisions, method: Method) -> Self {
        let (old_outline, new_outline) = (Outline::new(old), Outline::new(new));
        let matching = Matching::new(&old_outline, &new_outline, decisions, method);
        let unknown = unknown(&old_outline, new, &matching.to_new);
        Self {
            old,
            new,
            diff: Diff::new(old, new, &matching.to_new, unknown),
            method,
            decisions,
            old_outline,
            new_outline,
            origins: matching.origins(new),
            renamed_windows: renamed_windows(old, new, &matching.changed),
            matching,
            unexplored: unexplored(new),
            old_performed: old.performed(),
            new_performed: new.performed(),
            ever_enabled: new.grouped(),
            restless: restless(old, new),
        }
    }

    /// Matches that are possible but not applied. Their events count as deleted and added.
    pub fn doubtful(&self) -> &[Match] {
        &self.matching.doubtful
    }

    /// The events whose ids changed.
    pub fn matched(&self) -> &[Match] {
        &self.matching.changed
    }

    /// Whether the old rip saw an event of the new model crash or freeze.
    pub fn crashed_before(&self, id: &str) -> bool {
        let mut origins = self.new.resolve(id).into_iter().flat_map(|event| &self.origins[event]);
        origins.any(|&old| self.old.events()[old].fault().is_some())
    }

    /// Whether the new rip did not perform an event, and the old one did not see the app outlive it.
    pub fn may_be_an_exit(&self, id: &str) -> bool {
        self.new.resolve(id).is_some_and(|event| {
            let exited = |old: &&Event| old.effect.exits;
            self.unexplored[event] && self.performed_origins(event).iter().all(exited)
        })
    }

    /// Whether the id of an old event still names its match.
    pub(crate) fn keeps_its_id(&self, old: EventIx, new: EventIx) -> bool {
        self.new.find_even_by_former(&self.old.events()[old].id) == Some(new)
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        match self.method {
            Method::Classic => Knowledge::Flow,
            Method::Faithful => Knowledge::State,
        }
    }

    pub(crate) fn locate_step(&self, step: &Step) -> Located {
        match self.old.resolve(&step.event) {
            Some(old) => Located { old: Some(old), new: self.matching.to_new[old] },
            None => Located { old: None, new: self.new.resolve(&step.event) },
        }
    }

    pub(crate) fn locate(&self, steps: &[Step]) -> Vec<Located> {
        steps.iter().map(|step| self.locate_step(step)).collect()
    }
}
