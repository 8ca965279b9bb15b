//! Ranks a model's events by how much depends on them, or changes by the tests that they break.

use std::cmp::Reverse;
use std::path::Path;

use luthier_model::{Graph, Suite};
use luthier_repair::{Impact, Weight, weights};

use crate::{Conclusion, Done, Failure, ModelPair, Stream};

/// A ranking, the heaviest first.
pub enum Summary<'a> {
    /// The ids of the events on which others depend.
    Events(Vec<(&'a str, Weight)>),
    Changes(Vec<Impact<'a>>),
}

impl Summary<'_> {
    pub(crate) fn has_findings(&self) -> bool {
        matches!(self, Self::Changes(impacts) if !impacts.is_empty())
    }
}

pub fn rank_events(model: &Path, stream: &Stream) -> Result<Done, Failure> {
    let graph = Graph::load(model)?;
    let ids = graph.events().iter().map(|event| event.id.as_str());
    let mut ranked: Vec<(&str, Weight)> = ids.zip(weights(&graph)).collect();
    ranked.retain(|(_, weight)| weight.greater() > 0);
    ranked.sort_by_key(|(_, weight)| Reverse(weight.greater()));
    stream.conclude(Conclusion::Impact(&Summary::Events(ranked)))
}

pub fn rank_changes(models: &ModelPair, suite: &Path, stream: &Stream) -> Result<Done, Failure> {
    let versions = models.load(stream)?;
    let suite = Suite::load(suite)?;
    let comparison = versions.compare();
    stream.conclude(Conclusion::Impact(&Summary::Changes(comparison.impacts(&suite.tests))))
}
