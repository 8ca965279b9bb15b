//! What `regress` says about a run, beside its tests and its news.

use std::collections::HashSet;
use std::path::Path;

use luthier_model::text::count;
use luthier_model::{EventIx, Test};
use luthier_repair::Comparison;
use luthier_workflow::{Regression, Tally};

use crate::commands::diff::Pair;
use crate::versions::Versions;

/// The news that was open when the old model was written, and that has not been accepted since.
pub fn never_accepted(Versions { old, decisions, .. }: &Versions, file: &Path) -> Option<String> {
    let entries = old.model().unreviewed.iter();
    let open: Vec<&String> = entries.filter(|entry| !decisions.has_ever_accepted(entry)).collect();
    let (first, how_many) = (open.first()?, count(open.len(), "change"));
    Some(format!(
        "{} comes from a run with {how_many} that nobody accepted, such as \"{first}\"; \
         to keep seeing them, compare with the model before it",
        file.display()
    ))
}

/// The changed ids that the tests use. A green run rests on them.
pub fn applied_matches(comparison: &Comparison, tests: &[Test]) -> impl Iterator<Item = String> {
    let steps = tests.iter().flat_map(|test| &test.steps);
    let used: HashSet<EventIx> =
        steps.filter_map(|step| comparison.old.resolve(&step.event)).collect();
    let pairs = Pair::all(comparison, comparison.matched()).into_iter().zip(comparison.matched());
    pairs
        .filter(move |(_, found)| used.contains(&found.old))
        .map(|(pair, _)| format!("\"{}\" is now \"{}\"", pair.old, pair.new))
}

/// What this run could not see.
pub fn gaps(comparison: &Comparison, regression: &Regression) -> Vec<&'static str> {
    let (old, new) = (comparison.old.model(), comparison.new.model());
    let all = [
        (new.incomplete, "the rip is incomplete: what it did not reach is unknown, not removed"),
        (
            old.incomplete,
            "the old model is incomplete: what it lacks had nothing to be compared with",
        ),
        (
            old.signs_at_start.is_none(),
            "the old model does not say what events changed, showed or printed; rip the old release again to compare that too",
        ),
        (
            !regression.has_replayed(),
            "no test is left to replay, so nothing shows that the release works",
        ),
    ];
    all.into_iter().filter(|(applies, _)| *applies).map(|(_, gap)| gap).collect()
}

pub fn summary(comparison: &Comparison, regression: &Regression, outcomes: String) -> Vec<String> {
    let (diff, totals) = (&comparison.diff, regression.repaired.totals());
    let Tally { tests, passed, repaired_and_passed, findings, retired } = regression.tally();
    let retired =
        if retired > 0 { format!(", {retired} retired in review") } else { String::new() };
    vec![
        format!(
            "events: {} removed, {} added, {} renamed or moved, {} unknown",
            diff.deleted.count_ones(..),
            diff.added.count_ones(..),
            comparison.matched().len(),
            diff.unknown.count_ones(..)
        ),
        format!(
            "suite: {} usable, {} repaired ({} faithfully), {} unrepaired, {} new",
            totals.usable,
            totals.repaired,
            totals.faithful,
            totals.unrepaired,
            regression.added.len()
        ),
        format!("replay of {outcomes}"),
        format!(
            "the suite's {}: {passed} passed, {repaired_and_passed} repaired and passed, {}{retired}",
            count(tests, "test"),
            count(findings, "finding")
        ),
    ]
}
