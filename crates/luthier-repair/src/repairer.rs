//! Verdicts and repairs, from one search so that the two cannot disagree.

use std::fmt;

use luthier_model::Test;
use serde::Serialize;

use crate::comparison::Located;
use crate::repair::Plan;
use crate::{Cause, Comparison, Repair, classic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Legal in the new model exactly as written.
    Usable,
    Repairable,
    Unrepairable,
}

/// Why a test has no repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrepairable {
    StateGone,
    NoTransformation,
}

/// A test's verdict, with its reasons.
#[derive(Clone, Debug)]
pub struct Check {
    pub verdict: Verdict,
    /// The changes that broke it. Empty if it is usable.
    pub causes: Vec<Cause>,
    pub unrepairable: Option<Unrepairable>,
}

/// Checks and repairs tests. Use one for a whole suite, as it remembers the paths that it finds.
pub struct Repairer<'c> {
    comparison: &'c Comparison<'c>,
}

impl<'c> Repairer<'c> {
    pub fn new(comparison: &'c Comparison<'c>) -> Self {
        Self { comparison }
    }

    pub fn check(&mut self, test: &Test) -> Check {
        if self.comparison.is_usable(test) {
            return Check { verdict: Verdict::Usable, causes: Vec::new(), unrepairable: None };
        }
        let located = self.comparison.locate(&test.steps);
        let unrepairable = self.plans(test, &located, 1).err();
        let verdict = unrepairable.map_or(Verdict::Repairable, |_| Verdict::Unrepairable);
        Check { verdict, causes: self.comparison.causes(test, &located), unrepairable }
    }

    /// Up to `limit` repairs of an unusable test, and at least one, best first.
    pub fn repairs(&mut self, test: &Test, limit: usize) -> Result<Vec<Repair>, Unrepairable> {
        let located = self.comparison.locate(&test.steps);
        let plans = self.plans(test, &located, limit.max(1))?;
        Ok(plans.into_iter().map(|plan| self.comparison.carry_out(plan, test, &located)).collect())
    }

    fn plans(
        &mut self,
        test: &Test,
        located: &[Located],
        limit: usize,
    ) -> Result<Vec<Plan<'c>>, Unrepairable> {
        let new = self.comparison.new;
        let start = new.starts(test.state()).ok_or(Unrepairable::StateGone)?;
        let plans = classic::plans(new, start, located, limit);
        if plans.is_empty() { Err(Unrepairable::NoTransformation) } else { Ok(plans) }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Usable => "usable",
            Self::Repairable => "repairable",
            Self::Unrepairable => "unrepairable",
        })
    }
}

impl fmt::Display for Unrepairable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::StateGone => "its initial state is gone",
            Self::NoTransformation => "none of the four transformations applies",
        })
    }
}
