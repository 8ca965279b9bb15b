//! Lets what a replay saw overrule a model.

use indexmap::IndexMap;
use luthier_model::{Edge, Graph, Knowledge, Model, Test, Walker};

use crate::{Outcome, TestResult};

/// The model, yet to be linked, and the number of edges that changed.
///
/// An edge is added when a test went along it though the model forbids that, and removed when a
/// test blocked on it and none went along it.
pub fn refine<'a>(
    graph: Graph,
    seen: impl Iterator<Item = (&'a Test, &'a TestResult)>,
) -> (Model, usize) {
    // For each edge, whether a test went along it, and whether the model missed a block or a pass.
    let mut edges = IndexMap::<Edge, (bool, [bool; 2])>::new();
    for (test, result) in seen {
        let Some(mut walker) = Walker::start(&graph, test.state(), Knowledge::State) else {
            continue;
        };
        let mut from = None;
        for (number, step) in (1..).zip(&test.steps).take(result.step.unwrap_or(usize::MAX)) {
            let Some(event) = graph.resolve(&step.event) else { break };
            let went = result.step != Some(number);
            let to = graph.events()[event].id.clone();
            if went || result.outcome == Outcome::Blocked {
                let edge = Edge { from: from.replace(to.clone()), to };
                let (taken, wrong) = edges.entry(edge).or_default();
                *taken |= went;
                wrong[usize::from(went)] |= walker.check(event).is_ok() != went;
            }
            walker.perform(event, step.value());
        }
    }
    edges.retain(|_, (taken, wrong)| wrong[usize::from(*taken)]);
    let (mut model, changes) = (graph.into_model(), edges.len());
    edges.into_iter().for_each(|(edge, (taken, _))| model.overrule(edge, taken));
    (model, changes)
}
