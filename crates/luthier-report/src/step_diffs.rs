//! A repair beside its original, step by step.

use std::fmt;

use luthier_model::{Step, Test};
use luthier_repair::{Edit, Repair, RepairResult};
use serde::Serialize;

/// A repair of a broken test, or why it has none.
#[derive(Serialize)]
pub struct StepDiff {
    /// `repaired`, `lossy` or `unrepaired`.
    pub heading: &'static str,
    pub test: String,
    /// For one that is unrepaired.
    pub why: Option<String>,
    /// Each step after its mark.
    pub lines: Vec<(char, String)>,
}

/// A step of a repair or of its original, with what is to be said of it.
pub struct StepLine<'a> {
    /// `+`, `-`, `~` for renamed, or a space.
    pub mark: char,
    what: &'a str,
    value: Option<&'a str>,
    was: Option<&'a str>,
    is_lost: bool,
}

impl fmt::Display for StepLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.what)?;
        if let Some(value) = self.value {
            write!(f, " = \"{value}\"")?;
        }
        if let Some(was) = self.was {
            write!(f, "  (was {was})")?;
        }
        f.write_str(if self.is_lost { "  (lost)" } else { "" })
    }
}

pub fn heading(repair: &Repair) -> &'static str {
    if repair.is_faithful() { "repaired" } else { "lossy" }
}

pub fn step_lines<'a>(
    original: &'a Test,
    repair: &'a Repair,
) -> impl Iterator<Item = StepLine<'a>> {
    let (before, after) = (&original.steps, &repair.test.steps);
    let line = |mark, step: &'a Step| StepLine {
        mark,
        what: &step.event,
        value: step.value(),
        was: None,
        is_lost: false,
    };
    let steps = repair.edits.iter().map(move |&edit| match edit {
        Edit::Kept { from, to } if before[from].event != after[to].event => {
            StepLine { was: Some(&before[from].event), ..line('~', &after[to]) }
        }
        Edit::Kept { to, .. } => line(' ', &after[to]),
        Edit::Inserted { to } | Edit::Written { to } => line('+', &after[to]),
        Edit::Dropped { from } => line('-', &before[from]),
        Edit::Lost { from } => StepLine { is_lost: true, ..line('-', &before[from]) },
    });
    let lost = |what| StepLine { mark: '-', what, value: None, was: None, is_lost: true };
    steps.chain(repair.lost_expectations().map(lost))
}

/// None for a usable test, and one for each repair of a repairable one.
pub fn of_test((original, result): (&Test, &RepairResult)) -> Vec<StepDiff> {
    if let RepairResult::Unrepairable(why) = result {
        let (test, why) = (original.name.clone(), Some(why.to_string()));
        return vec![StepDiff { heading: "unrepaired", test, why, lines: Vec::new() }];
    }
    let of_repair = |repair: &Repair| StepDiff {
        heading: heading(repair),
        test: repair.test.name.clone(),
        why: None,
        lines: step_lines(original, repair).map(|line| (line.mark, line.to_string())).collect(),
    };
    result.repairs().iter().map(of_repair).collect()
}
