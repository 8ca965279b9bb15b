//! What `regress` says about a run, beside its tests and its news.

use std::collections::HashSet;
use std::fmt;

use indexmap::IndexSet;
use luthier_model::text::count;
use luthier_model::{EventIx, Step, Test};
use luthier_repair::{Change, Decisions};

use super::Summary;

pub struct Notice {
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The GUI differs from the baseline.
    Changed,
    /// The baseline lacks some tests.
    Missing,
    /// The run could not see something.
    Unknown,
    /// The tests use an event whose id has changed.
    Matched,
    /// The source of a Java test has to change.
    Edit,
    /// It has been changed.
    Edited,
}

impl Topic {
    pub fn word(self) -> &'static str {
        match self {
            Self::Changed => "changed",
            Self::Missing => "missing",
            Self::Unknown => "unknown",
            Self::Matched => "matched",
            Self::Edit => "to edit",
            Self::Edited => "edited",
        }
    }
}

pub(super) fn of(summary: &Summary, decisions: &Decisions, ran_code: &[&str]) -> Vec<Notice> {
    let mut notices = Vec::new();
    let mut add =
        |topic, text: &dyn fmt::Display| notices.push(Notice { topic, text: text.to_string() });
    summary.baseline.changes.iter().for_each(|change| add(Topic::Changed, change));
    without_baseline(summary).iter().for_each(|text| add(Topic::Missing, text));
    blind_spots(summary).iter().for_each(|text| add(Topic::Unknown, text));
    not_followed(summary).iter().for_each(|text| add(Topic::Unknown, text));
    never_accepted(summary, decisions).iter().for_each(|text| add(Topic::Unknown, text));
    without_their_code(ran_code).iter().for_each(|text| add(Topic::Unknown, text));
    applied_matches(summary).iter().for_each(|text| add(Topic::Matched, text));
    // Tests that share a line share its edit.
    let edits: IndexSet<_> =
        summary.source_edits.iter().map(|edit| (edit.done, edit.to_string())).collect();
    edits
        .iter()
        .for_each(|(done, text)| add(if *done { Topic::Edited } else { Topic::Edit }, text));
    notices
}

fn without_their_code(names: &[&str]) -> Option<String> {
    Some(format!(
        "only the steps were replayed, and not the code, of {}, such as \"{}\"",
        count(names.len(), "Java test"),
        names.first()?
    ))
}

fn without_baseline(summary: &Summary) -> Option<String> {
    let names = &summary.baseline.without_baseline;
    Some(format!(
        "the baseline has nothing for {}, such as \"{}\"; \
         add what it lacks with replay --save-baseline {}",
        count(names.len(), "test"),
        names.first()?,
        summary.outputs.baseline.display()
    ))
}

/// What this run could not see.
fn blind_spots(summary: &Summary) -> Vec<&'static str> {
    let (old, new) = (summary.comparison.old.model(), summary.comparison.new.model());
    let mut spots = Vec::new();
    if new.incomplete {
        spots.push("the rip is incomplete: what it did not reach is unknown, not removed");
    }
    if old.incomplete {
        spots.push("the old model is incomplete: what it lacks had nothing to be compared with");
    }
    if old.signs_at_start.is_none() {
        spots.push(
            "the old model does not say what events changed, showed or printed; \
             rip the old release again to compare that too",
        );
    }
    if !summary.regression.has_replayed() {
        spots.push("no test is left to replay, so nothing shows that the release works");
    }
    spots
}

/// The tests that perform an event of which the old model does not say what it did.
fn not_followed(Summary { job, comparison, tests, .. }: &Summary) -> Option<String> {
    let (old, performed) = (comparison.old, comparison.old.performed());
    let is_known = |step: &Step| {
        step.is_optional() || old.resolve(&step.event).is_some_and(|event| performed[event])
    };
    let is_blind = |test: &&Test| {
        test.must_pass() && !old.has_followed(test) && !test.steps.iter().all(is_known)
    };
    let blind: Vec<&Test> = tests.iter().filter(is_blind).filter(|_| old.is_ripped()).collect();
    Some(format!(
        "{} does not say what all the steps of {} did, such as \"{}\"; \
         to compare those too, rip the old release with --follow {}",
        job.old.display(),
        count(blind.len(), "test"),
        blind.first()?.name,
        job.suite.display()
    ))
}

/// The news that was open when the old model was written, and that has not been accepted since.
fn never_accepted(summary: &Summary, decisions: &Decisions) -> Option<String> {
    let entries = summary.comparison.old.model().unreviewed.iter();
    let open: Vec<&String> = entries.filter(|entry| !decisions.has_ever_accepted(entry)).collect();
    Some(format!(
        "{} comes from a run with {} that nobody accepted, such as \"{}\"; \
         to keep seeing them, compare with the model before it",
        summary.job.old.display(),
        count(open.len(), "change"),
        open.first()?
    ))
}

/// The changed ids, rows and columns that the tests use. A green run rests on them.
fn applied_matches(Summary { comparison, tests, .. }: &Summary) -> Vec<String> {
    let steps = tests.iter().flat_map(|test| &test.steps);
    let used: HashSet<EventIx> =
        steps.filter_map(|step| comparison.old.resolve(&step.event)).collect();
    let mut lines = Vec::new();
    for found in comparison.matched().iter().filter(|found| used.contains(&found.old)) {
        let (old, new) = (&comparison.old.events()[found.old], &comparison.new.events()[found.new]);
        lines.push(Change::Renamed { old: old.id.clone(), new: new.id.clone() }.to_string());
    }
    let values: IndexSet<String> = tests
        .iter()
        .flat_map(|test| comparison.renamed_values(test))
        .map(|cause| cause.change.to_string())
        .collect();
    lines.extend(values);
    lines
}
