//! Lets what a replay saw overrule a model.

use indexmap::IndexMap;
use luthier_model::{Edge, Graph, Knowledge, Model, Test, Walker};

use crate::{Outcome, TestResult};

/// What the replays showed of one edge.
#[derive(Default)]
struct Seen {
    /// Some test went along it.
    taken: bool,
    /// A test went along it where the model forbids that.
    wrongly_forbidden: bool,
    /// A test blocked on it where the model allows it.
    wrongly_allowed: bool,
}

impl Seen {
    /// One test that went along an edge outweighs any that blocked on it.
    fn contradicts_the_model(&self) -> bool {
        if self.taken { self.wrongly_forbidden } else { self.wrongly_allowed }
    }
}

/// The model, yet to be linked, and the number of edges that changed.
///
/// An edge is added when a test went along it though the model forbids that, and removed when a
/// test blocked on it and none went along it.
pub fn refine<'a>(
    graph: &Graph,
    results: impl Iterator<Item = (&'a Test, &'a TestResult)>,
) -> (Model, usize) {
    let mut edges = IndexMap::<Edge, Seen>::new();
    for (test, result) in results {
        let Some(mut walker) = Walker::start(graph, test.state(), Knowledge::State) else {
            continue;
        };
        if matches!(result.outcome, Outcome::Skipped | Outcome::Unaffected) {
            continue;
        }
        let mut from = None;
        for (number, step) in (1..).zip(&test.steps).take(result.step.unwrap_or(usize::MAX)) {
            if result.skipped_steps.contains(&number) {
                continue;
            }
            let Some(event) = graph.resolve(&step.event) else { break };
            let went = result.step != Some(number);
            let to = graph.events()[event].id.clone();
            if went || result.outcome == Outcome::Blocked {
                let edge = Edge { from: from.replace(to.clone()), to };
                let seen = edges.entry(edge).or_default();
                let allowed = walker.check(event).is_ok();
                if went {
                    seen.taken = true;
                    seen.wrongly_forbidden |= !allowed;
                } else {
                    seen.wrongly_allowed |= allowed;
                }
            }
            walker.perform(event, step.cue());
        }
    }
    edges.retain(|_, seen| seen.contradicts_the_model());
    let (mut model, changes) = (graph.model().clone(), edges.len());
    for (edge, seen) in edges {
        model.overrule(edge, seen.taken);
    }
    (model, changes)
}
