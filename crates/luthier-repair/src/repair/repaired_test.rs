//! A repaired test, with the account of how it differs from the original.

use luthier_model::{Step, Test};

use crate::Transformation;

/// A line of the difference between a test and its repair. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The step stays, perhaps under a new id.
    Kept {
        from: usize,
        to: usize,
    },
    Inserted {
        to: usize,
    },
    /// One of the user's rewrite rules wrote the step.
    Written {
        to: usize,
    },
    /// The step only led to others, or a rule replaced it.
    Dropped {
        from: usize,
    },
    /// The step acted, closed or exited, so the repair is unfaithful.
    Lost {
        from: usize,
    },
}

/// A legal test in place of an unusable one.
#[derive(Clone, Debug)]
pub struct Repair {
    /// It has the original's name, and `repaired_from`, `lost` and `inserted`.
    pub test: Test,
    pub edits: Vec<Edit>,
    /// Each use of one of the paper's transformations.
    pub transformations: Vec<Transformation>,
}

impl Repair {
    pub fn is_faithful(&self) -> bool {
        self.test.lost.as_ref().is_none_or(Vec::is_empty)
    }

    /// The entries of `lost` for expectations that no longer mean what they did.
    pub fn lost_expectations(&self) -> impl Iterator<Item = &str> {
        // They come after the entries for steps.
        let lost_steps = self.edits.iter().filter(|edit| matches!(edit, Edit::Lost { .. })).count();
        self.test.lost.iter().flatten().skip(lost_steps).map(String::as_str)
    }

    /// Inserts steps before the one at a position.
    pub(crate) fn insert(&mut self, position: usize, steps: Vec<Step>) {
        let mut first_shifted = self.edits.len();
        for (ix, edit) in self.edits.iter_mut().enumerate().rev() {
            if let Edit::Kept { to, .. } | Edit::Inserted { to } | Edit::Written { to } = edit
                && *to >= position
            {
                *to += steps.len();
                first_shifted = ix;
            }
        }
        let inserted = (position..position + steps.len()).map(|to| Edit::Inserted { to });
        self.edits.splice(first_shifted..first_shifted, inserted);
        self.test.steps.splice(position..position, steps);
        let not_kept = self.test.steps.iter().zip(self.kept()).filter(|(_, kept)| kept.is_none());
        self.test.inserted = Some(not_kept.map(|(step, _)| step.event.clone()).collect());
    }

    /// For each step, the position of the original's step that it keeps.
    pub fn kept(&self) -> Vec<Option<usize>> {
        let kept = self.edits.iter().filter_map(|&edit| match edit {
            Edit::Kept { from, .. } => Some(Some(from)),
            Edit::Inserted { .. } | Edit::Written { .. } => Some(None),
            Edit::Dropped { .. } | Edit::Lost { .. } => None,
        });
        kept.collect()
    }
}
