//! A repair beside its original, step by step.

use std::fmt;

use luthier_model::{Step, Test};
use luthier_repair::{Edit, Repair};
use luthier_report::StepDiff;
use luthier_workflow::{Fate, Repaired};

/// What became of each broken test.
pub fn of_suite(repaired: &Repaired) -> Vec<StepDiff> {
    let diffs = repaired.fates().flat_map(|(original, fate)| match fate {
        Fate::Usable => Vec::new(),
        Fate::Repaired(all) => all.iter().map(|repair| step_diff(original, repair)).collect(),
        Fate::Unrepaired(_, reason) => {
            let subject = format!("{}: {reason}", original.name);
            vec![StepDiff { heading: "unrepaired", subject, lines: Vec::new() }]
        }
    });
    diffs.collect()
}

/// A step of a repair or of its original, with what is to be said of it.
pub struct StepLine<'a> {
    what: &'a str,
    value: Option<&'a str>,
    was: Option<&'a str>,
    is_lost: bool,
}

impl fmt::Display for StepLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.what)?;
        self.value.iter().try_for_each(|value| write!(f, " = \"{value}\""))?;
        self.was.iter().try_for_each(|was| write!(f, "  (was {was})"))?;
        f.write_str(if self.is_lost { "  (lost)" } else { "" })
    }
}

/// A repair's heading, and each of its lines after its mark.
pub fn step_lines<'a>(
    original: &'a Test,
    repair: &'a Repair,
) -> (&'static str, impl Iterator<Item = (char, StepLine<'a>)>) {
    let (before, after) = (&original.steps, &repair.test.steps);
    let line = |step: &'a Step| StepLine {
        what: &step.event,
        value: step.value(),
        was: None,
        is_lost: false,
    };
    let lines = repair.edits.iter().map(move |&edit| match edit {
        Edit::Kept { from, to } if before[from].event != after[to].event => {
            ('~', StepLine { was: Some(&before[from].event), ..line(&after[to]) })
        }
        Edit::Kept { to, .. } => (' ', line(&after[to])),
        Edit::Inserted { to } | Edit::Written { to } => ('+', line(&after[to])),
        Edit::Dropped { from } => ('-', line(&before[from])),
        Edit::Lost { from } => ('-', StepLine { is_lost: true, ..line(&before[from]) }),
    });
    let lost = |what| ('-', StepLine { what, value: None, was: None, is_lost: true });
    let heading = if repair.is_faithful() { "repaired" } else { "lossy" };
    (heading, lines.chain(repair.lost_expectations().map(lost)))
}

fn step_diff(original: &Test, repair: &Repair) -> StepDiff {
    let (heading, lines) = step_lines(original, repair);
    let lines = lines.map(|(mark, line)| (mark, line.to_string())).collect();
    StepDiff { heading, subject: repair.test.name.clone(), lines }
}
