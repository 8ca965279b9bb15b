//! A suite after repair: its tests, and what became of each.

use luthier_model::baseline::Baseline;
use luthier_model::{Names, Test};
use luthier_repair::{Comparison, Pending, Repair, Repairer, Treatment, Unrepairable};
use serde::Serialize;

/// What became of one test.
pub enum Fate {
    Usable,
    /// At least one repair, best first.
    Repaired(Vec<Repair>),
    /// With the reason in words.
    Unrepaired(NoRepair, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRepair {
    /// The models allow none.
    NoneFound,
    /// It goes where the new rip did not, so the models cannot tell whether it needs one.
    Undecided,
    /// The models allow some, and the app does not.
    AllBlock,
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
            Fate::Unrepaired(..) => self.unrepaired += 1,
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
            false => Self::of_broken(test, comparison, repairer, limit),
        }
    }

    pub(crate) fn of_broken(
        test: &Test,
        comparison: &Comparison,
        repairer: &mut Repairer,
        limit: usize,
    ) -> Self {
        match repairer.repairs(test, limit) {
            Ok(repairs) => Self::Repaired(repairs),
            Err(why @ Unrepairable::Unknown) if !comparison.is_surely_broken(test) => {
                Self::Unrepaired(NoRepair::Undecided, why.to_string())
            }
            Err(why) => Self::Unrepaired(NoRepair::NoneFound, why.to_string()),
        }
    }

    /// The tests that stand in the new suite for the original.
    pub fn tests<'a>(&'a self, original: &'a Test) -> impl Iterator<Item = &'a Test> {
        let (usable, repairs) = match self {
            Self::Usable => (Some(original), &[][..]),
            Self::Repaired(repairs) => (None, &repairs[..]),
            Self::Unrepaired(..) => (None, &[][..]),
        };
        usable.into_iter().chain(repairs.iter().map(|repair| &repair.test))
    }

    /// The same with no copy, for a suite that is too large to be held.
    pub fn into_tests(self, original: Test) -> Vec<Test> {
        match self {
            Self::Usable => vec![original],
            Self::Repaired(repairs) => repairs.into_iter().map(|repair| repair.test).collect(),
            Self::Unrepaired(..) => Vec::new(),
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
            Fate::Unrepaired(..) => Vec::new(),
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
        self.fates().flat_map(|(original, fate)| fate.tests(original))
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
                Fate::Unrepaired(NoRepair::AllBlock, _) => (Some(Treatment::Blocked), &[][..]),
                Fate::Unrepaired(..) => (Some(Treatment::Dropped), &[][..]),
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
}
