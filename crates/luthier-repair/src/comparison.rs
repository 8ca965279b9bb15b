//! Two versions of a model, side by side.

use luthier_model::{EventIx, Graph, Knowledge, Step};

use crate::matching::Matching;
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
    pub(crate) matching: Matching,
}

/// A test's step, looked up in both models.
#[derive(Clone, Copy)]
pub(crate) struct Located {
    pub old: Option<EventIx>,
    /// The old event's match. A step that the old model lacks is taken at its word.
    pub new: Option<EventIx>,
}

impl<'g> Comparison<'g> {
    pub fn new(old: &'g Graph, new: &'g Graph, decisions: &'g Decisions, method: Method) -> Self {
        let matching = Matching::new(old, new, decisions);
        Self { old, new, diff: Diff::new(old, new, &matching.to_new), method, matching }
    }

    /// The events whose ids changed.
    pub fn matched(&self) -> &[Match] {
        &self.matching.changed
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        match self.method {
            Method::Classic => Knowledge::Flow,
            Method::Faithful => Knowledge::State,
        }
    }

    pub(crate) fn locate(&self, steps: &[Step]) -> Vec<Located> {
        let locate = |step: &Step| match self.old.resolve(&step.event) {
            Some(old) => Located { old: Some(old), new: self.matching.to_new[old] },
            None => Located { old: None, new: self.new.resolve(&step.event) },
        };
        steps.iter().map(locate).collect()
    }
}
