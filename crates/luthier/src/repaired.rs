//! A suite after repair: its tests, and what became of each.

use std::fmt;

use luthier_model::baseline::Baseline;
use luthier_model::{Names, Step, Test};
use luthier_repair::{Comparison, Edit, Pending, Repair, Repairer, Treatment};
use luthier_report::StepDiff;
use serde::Serialize;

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

impl Totals {
    pub fn add(&mut self, fate: &Fate) {
        match fate {
            Fate::Usable => self.usable += 1,
            Fate::Unrepaired(_) => self.unrepaired += 1,
            Fate::Repaired(repairs) => {
                self.repaired += 1;
                self.faithful += usize::from(repairs[0].is_faithful());
                for &used in repairs.iter().flat_map(|repair| &repair.transformations) {
                    self.transformations[used as usize - 1] += 1;
                }
            }
        }
    }
}

impl Fate {
    /// Gives an unusable test up to `limit` repairs.
    pub fn of(test: &Test, comparison: &Comparison, repairer: &mut Repairer, limit: usize) -> Self {
        match comparison.is_usable(test) {
            true => Self::Usable,
            false => Self::of_broken(test, repairer, limit),
        }
    }

    pub fn of_broken(test: &Test, repairer: &mut Repairer, limit: usize) -> Self {
        let repairs = repairer.repairs(test, limit);
        repairs.map_or_else(|reason| Self::Unrepaired(reason.to_string()), Self::Repaired)
    }

    /// The tests that stand in the new suite for the original.
    pub fn into_tests(self, original: Test) -> Vec<Test> {
        match self {
            Self::Usable => vec![original],
            Self::Repaired(repairs) => repairs.into_iter().map(|repair| repair.test).collect(),
            Self::Unrepaired(_) => Vec::new(),
        }
    }
}

impl<'t> Repaired<'t> {
    pub fn offline(comparison: &Comparison, originals: &'t [Test], limit: usize) -> Self {
        let mut repairer = Repairer::new(comparison);
        let fate = |test| Fate::of(test, comparison, &mut repairer, limit);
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
        comparison.pending(self.treatments())
    }

    pub fn treatments(&self) -> impl Iterator<Item = (&Test, Treatment<'_>)> {
        self.fates().flat_map(|(original, fate)| {
            let (whole, repairs) = match fate {
                Fate::Usable => (Some(Treatment::Unchanged), &[][..]),
                Fate::Repaired(repairs) => (None, &repairs[..]),
                Fate::Unrepaired(_) => (Some(Treatment::Dropped), &[][..]),
            };
            let treatments = whole.into_iter().chain(repairs.iter().map(Treatment::Repaired));
            treatments.map(move |treatment| (original, treatment))
        })
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.fates.iter().for_each(|fate| totals.add(fate));
        totals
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
}

/// A step of a repair or of its original, with what is to be said of it.
pub struct StepLine<'a> {
    step: &'a Step,
    was: Option<&'a str>,
    is_lost: bool,
}

impl fmt::Display for StepLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.step.event)?;
        self.step.value().iter().try_for_each(|value| write!(f, " = \"{value}\""))?;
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
    let line = |step| StepLine { step, was: None, is_lost: false };
    let lines = repair.edits.iter().map(move |&edit| match edit {
        Edit::Kept { from, to } if before[from].event != after[to].event => {
            ('~', StepLine { was: Some(&before[from].event), ..line(&after[to]) })
        }
        Edit::Kept { to, .. } => (' ', line(&after[to])),
        Edit::Inserted { to } | Edit::Written { to } => ('+', line(&after[to])),
        Edit::Dropped { from } => ('-', line(&before[from])),
        Edit::Lost { from } => ('-', StepLine { is_lost: true, ..line(&before[from]) }),
    });
    (if repair.is_faithful() { "repaired" } else { "lossy" }, lines)
}

fn step_diff(original: &Test, repair: &Repair) -> StepDiff {
    let (heading, lines) = step_lines(original, repair);
    let lines = lines.map(|(mark, line)| (mark, line.to_string())).collect();
    StepDiff { heading, subject: repair.test.name.clone(), lines }
}
