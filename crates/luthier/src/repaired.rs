//! A suite after repair: its tests, and the account of them for a person or a program.

use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{Names, Step, Test};
use luthier_repair::{Comparison, Edit, Pending, Repair, Repairer, Treatment};
use luthier_report::StepDiff;
use serde::Serialize;

use crate::output::Output;

/// What became of one test.
pub enum Fate {
    Usable,
    /// At least one repair, best first.
    Repaired(Vec<Repair>),
    /// With the reason.
    Unrepaired(String),
}

pub struct Repaired<'t> {
    originals: &'t [Test],
    fates: Vec<Fate>,
}

#[derive(Default, Serialize)]
pub struct Totals {
    pub usable: usize,
    pub repaired: usize,
    /// Of the repaired tests, those whose best repair loses nothing.
    pub faithful: usize,
    pub unrepaired: usize,
    /// How often the paper's transformations 1 to 4 were applied.
    pub transformations: [usize; 4],
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    totals: Totals,
    tests: Vec<Entry<'a>>,
    pending: &'a [Pending],
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Entry<'a> {
    Usable { name: &'a str },
    Repairable { name: &'a str, repairs: usize, faithful: bool },
    Unrepairable { name: &'a str, reason: &'a str },
}

impl<'t> Repaired<'t> {
    /// Gives each unusable test up to `limit` repairs.
    pub fn offline(comparison: &Comparison, originals: &'t [Test], limit: usize) -> Self {
        let mut repairer = Repairer::new(comparison);
        let fate = |test: &Test| match comparison.is_usable(test) {
            true => Fate::Usable,
            false => (repairer.repairs(test, limit))
                .map_or_else(|reason| Fate::Unrepaired(reason.to_string()), Fate::Repaired),
        };
        Self::new(originals, originals.iter().map(fate).collect())
    }

    /// What `old` expects of the tests, under the new version's addresses.
    pub fn carry(&self, comparison: &Comparison, old: &Baseline) -> Baseline {
        let tests = self.fates().flat_map(|(test, fate)| match fate {
            Fate::Usable => vec![(test, None)],
            Fate::Repaired(repairs) => repairs.iter().map(|one| (test, Some(one))).collect(),
            Fate::Unrepaired(_) => Vec::new(),
        });
        comparison.carry_baseline(old, tests)
    }

    /// Takes one fate for each original. A test's best repair keeps its name; others get a number.
    pub fn new(originals: &'t [Test], mut fates: Vec<Fate>) -> Self {
        let mut extras = (fates.iter_mut())
            .flat_map(|fate| match fate {
                Fate::Repaired(repairs) => &mut repairs[1..],
                _ => &mut [],
            })
            .peekable();
        if extras.peek().is_some() {
            let mut names = Names::default();
            originals.iter().for_each(|test| drop(names.claim(&test.name)));
            extras.for_each(|repair| repair.test.name = names.claim(&repair.test.name));
        }
        Self { originals, fates }
    }

    pub fn into_fates(self) -> Vec<Fate> {
        self.fates
    }

    pub fn fates(&self) -> impl Iterator<Item = (&Test, &Fate)> {
        self.originals.iter().zip(&self.fates)
    }

    /// The new suite, in the order of the old one.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.fates().flat_map(|(original, fate)| {
            let (usable, repairs) = match fate {
                Fate::Usable => (Some(original), &[][..]),
                Fate::Repaired(repairs) => (None, &repairs[..]),
                Fate::Unrepaired(_) => (None, &[][..]),
            };
            usable.into_iter().chain(repairs.iter().map(|repair| &repair.test))
        })
    }

    /// What the user has still to accept.
    pub fn pending(&self, comparison: &Comparison) -> Vec<Pending> {
        comparison.pending(self.fates().flat_map(|(original, fate)| {
            let (whole, repairs) = match fate {
                Fate::Usable => (Some(Treatment::Unchanged), &[][..]),
                Fate::Repaired(repairs) => (None, &repairs[..]),
                Fate::Unrepaired(_) => (Some(Treatment::Dropped), &[][..]),
            };
            let treatments = whole.into_iter().chain(repairs.iter().map(Treatment::Repaired));
            treatments.map(move |treatment| (original, treatment))
        }))
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for fate in &self.fates {
            match fate {
                Fate::Usable => totals.usable += 1,
                Fate::Unrepaired(_) => totals.unrepaired += 1,
                Fate::Repaired(repairs) => {
                    totals.repaired += 1;
                    totals.faithful += usize::from(repairs[0].is_faithful());
                    for &used in repairs.iter().flat_map(|repair| &repair.transformations) {
                        totals.transformations[used as usize - 1] += 1;
                    }
                }
            }
        }
        totals
    }

    /// The JSON document.
    pub fn report<'a>(&'a self, pending: &'a [Pending]) -> impl Serialize {
        let tests = self.fates().map(|(Test { name, .. }, fate)| match fate {
            Fate::Usable => Entry::Usable { name },
            Fate::Repaired(all) => {
                Entry::Repairable { name, repairs: all.len(), faithful: all[0].is_faithful() }
            }
            Fate::Unrepaired(reason) => Entry::Unrepairable { name, reason },
        });
        Report { totals: self.totals(), tests: tests.collect(), pending }
    }

    /// What became of each broken test.
    pub fn diffs(&self) -> Vec<StepDiff> {
        let diffs = self.fates().flat_map(|(original, fate)| match fate {
            Fate::Usable => Vec::new(),
            Fate::Repaired(all) => all.iter().map(|repair| step_diff(original, repair)).collect(),
            Fate::Unrepaired(reason) => {
                let subject = format!("{}: {reason}", original.name);
                vec![StepDiff { heading: "unrepaired", subject, lines: Vec::new() }]
            }
        });
        diffs.collect()
    }

    /// Prints each repair step by step, then the totals.
    pub fn print(&self, output: Output) {
        for StepDiff { heading, subject, lines } in self.diffs() {
            output.line(format_args!("{heading:10}  {subject}"));
            lines.iter().for_each(|(mark, step)| output.line(format_args!("  {mark} {step}")));
        }
        let Totals { usable, repaired, faithful, unrepaired, transformations } = self.totals();
        output.line(format_args!(
            "{}: {usable} usable, {repaired} repaired ({faithful} faithfully), \
             {unrepaired} unrepaired",
            count(self.fates.len(), "test")
        ));
        if transformations != [0; 4] {
            let [first, second, third, fourth] = transformations;
            output.line(format_args!(
                "uses of transformation 1: {first}, 2: {second}, 3: {third}, 4: {fourth}"
            ));
        }
    }
}

fn step_diff(original: &Test, repair: &Repair) -> StepDiff {
    let line = |mark: char, step: &Step, note: &str| match step.value() {
        Some(value) => (mark, format!("{} = \"{value}\"{note}", step.event)),
        None => (mark, format!("{}{note}", step.event)),
    };
    let (before, after) = (&original.steps, &repair.test.steps);
    let lines = repair.edits.iter().map(|&edit| match edit {
        Edit::Kept { from, to } if before[from].event != after[to].event => {
            line('~', &after[to], &format!("  (was {})", before[from].event))
        }
        Edit::Kept { to, .. } => line(' ', &after[to], ""),
        Edit::Inserted { to } | Edit::Written { to } => line('+', &after[to], ""),
        Edit::Dropped { from } => line('-', &before[from], ""),
        Edit::Lost { from } => line('-', &before[from], "  (lost)"),
    });
    let heading = if repair.is_faithful() { "repaired" } else { "lossy" };
    StepDiff { heading, subject: repair.test.name.clone(), lines: lines.collect() }
}
