//! Lists what changed between two models.

use luthier_repair::{Comparison, Match, News};
use serde::Serialize;

use crate::{Conclusion, Done, Failure, ModelPair, Stream};

#[derive(Serialize)]
pub struct Summary<'a> {
    pub deleted: Vec<&'a str>,
    /// The old events that lie where the new rip did not go.
    pub unknown: Vec<&'a str>,
    pub added: Vec<&'a str>,
    pub matched: Vec<MatchedIds<'a>>,
    /// The matches that are too weak to be applied.
    pub doubtful: Vec<MatchedIds<'a>>,
    pub dialogs: Vec<News>,
    /// The other changes in what events do.
    pub behaviour: Vec<News>,
    pub edges_deleted: usize,
    pub edges_added: usize,
    pub states_changed: &'a [String],
}

/// One event under its old and its new id.
#[derive(Serialize)]
pub struct MatchedIds<'a> {
    pub old: &'a str,
    pub new: &'a str,
    pub confidence: f64,
    pub evidence: &'a [&'static str],
}

impl<'a> MatchedIds<'a> {
    pub fn all(comparison: &'a Comparison, matches: &'a [Match]) -> Vec<Self> {
        let by_ids = |found: &'a Match| Self {
            old: &comparison.old.events()[found.old].id,
            new: &comparison.new.events()[found.new].id,
            confidence: found.confidence,
            evidence: &found.evidence,
        };
        matches.iter().map(by_ids).collect()
    }
}

impl Summary<'_> {
    pub(crate) fn has_findings(&self) -> bool {
        let events =
            self.deleted.len() + self.unknown.len() + self.added.len() + self.matched.len();
        let news = self.dialogs.len() + self.behaviour.len();
        let edges = self.edges_deleted + self.edges_added + self.states_changed.len();
        events + news + edges > 0
    }
}

pub fn run(models: &ModelPair, stream: &Stream) -> Result<Done, Failure> {
    let versions = models.load(stream)?;
    let comparison = versions.compare();
    let diff = &comparison.diff;
    let old_id = |event: usize| versions.old.events()[event].id.as_str();
    let new_id = |event: usize| versions.new.events()[event].id.as_str();
    let is_a_dialog = |news: &News| matches!(news, News::Dialog { .. });
    let (dialogs, behaviour) = comparison.changed_behaviour().into_iter().partition(is_a_dialog);
    stream.conclude(Conclusion::Diff(&Summary {
        deleted: diff.deleted.ones().map(old_id).collect(),
        unknown: diff.unknown.ones().map(old_id).collect(),
        added: diff.added.ones().map(new_id).collect(),
        matched: MatchedIds::all(&comparison, comparison.matched()),
        doubtful: MatchedIds::all(&comparison, comparison.doubtful()),
        dialogs,
        behaviour,
        edges_deleted: diff.edges_deleted,
        edges_added: diff.edges_added,
        states_changed: &diff.states_changed,
    }))
}
