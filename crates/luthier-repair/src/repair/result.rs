//! What repairing makes of a test. As a replay gives a test a result with an outcome, a repair
//! gives it one with a [`Verdict`].

use std::fmt;

use luthier_model::Test;

use crate::{Repair, Unrepairable, Verdict};

pub enum RepairResult {
    Usable,
    /// At least one repair, best first.
    Repairable(Vec<Repair>),
    Unrepairable(NoRepair),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoRepair {
    /// The models allow none.
    NoneFound(Unrepairable),
    /// It goes where the new rip did not, so the models cannot tell whether it needs one.
    Undecided {
        /// It has been replayed as it is written, and it blocked.
        blocks: bool,
    },
    /// The models allow some, and the app does not.
    AllBlock {
        /// Where the best of them blocked, unless the run ended before that was tried.
        best_at: Option<String>,
    },
}

impl RepairResult {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Usable => Verdict::Usable,
            Self::Repairable(_) => Verdict::Repairable,
            Self::Unrepairable(_) => Verdict::Unrepairable,
        }
    }

    pub fn is_usable(&self) -> bool {
        matches!(self, Self::Usable)
    }

    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Unrepairable(NoRepair::Undecided { .. }))
    }

    pub fn repairs(&self) -> &[Repair] {
        match self {
            Self::Repairable(repairs) => repairs,
            Self::Usable | Self::Unrepairable(_) => &[],
        }
    }

    /// The tests that stand in the new suite for the `original`.
    pub fn tests<'a>(&'a self, original: &'a Test) -> impl Iterator<Item = &'a Test> {
        let repaired = self.repairs().iter().map(|repair| &repair.test);
        self.is_usable().then_some(original).into_iter().chain(repaired)
    }
}

impl fmt::Display for NoRepair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoneFound(why) => why.fmt(f),
            Self::Undecided { blocks: false } => Unrepairable::Unknown.fmt(f),
            Self::Undecided { blocks: true } => {
                f.write_str("it goes where the new rip did not, and blocks; rip further")
            }
            Self::AllBlock { best_at: Some(reason) } => {
                write!(f, "each repair blocked, the best at {reason}")
            }
            Self::AllBlock { best_at: None } => f.write_str("its repair was not tried"),
        }
    }
}
