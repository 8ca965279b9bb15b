//! A comparison of two versions, as a report shows it.

use std::collections::HashSet;

use luthier_model::{Graph, Screens, Test};
use luthier_repair::{Comparison, Impact};
use luthier_report::{Atlas, Report, Version};

/// Has the windows, old beside new, and the changes ranked by the `tests` that they break.
pub fn report<'a>(
    comparison: &'a Comparison,
    [old, new]: [&'a Screens; 2],
    tests: &[Test],
) -> Report<'a> {
    let id = |graph: &'a Graph, event: usize| graph.events()[event].id.as_str();
    let pairs = comparison.matched().iter();
    let diff = &comparison.diff;
    let removed: HashSet<&str> = diff.deleted.ones().map(|ix| id(comparison.old, ix)).collect();
    let atlas = Atlas {
        old: Some(Version { graph: comparison.old, screens: old }),
        added: diff.added.ones().map(|ix| id(comparison.new, ix)).collect(),
        removed,
        matched: pairs.map(|m| (id(comparison.old, m.old), id(comparison.new, m.new))).collect(),
        renamed_windows: comparison.renamed_windows.clone(),
        ..Atlas::of(Version { graph: comparison.new, screens: new })
    };
    let ranked = |Impact { change, weight, tests }| (tests.len(), weight, change.to_string());
    Report {
        impacts: comparison.impacts(tests).into_iter().map(ranked).collect(),
        atlas: Some(atlas),
        ..Report::default()
    }
}
