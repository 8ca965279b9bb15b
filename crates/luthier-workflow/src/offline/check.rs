//! Says which tests a change broke, and why.

use std::path::Path;

use luthier_model::{Batch, Batches};
use luthier_repair::{Repairer, Verdict};
use serde::Serialize;

use crate::{Conclusion, Done, Failure, ModelPair, Stream, Update};

/// How many tests have each verdict.
#[derive(Default, Serialize)]
pub struct Summary {
    pub usable: usize,
    pub repairable: usize,
    pub unrepairable: usize,
    /// Of all these verdicts, those that rest on less than an observation.
    pub undecided: usize,
}

impl Summary {
    pub(crate) fn has_findings(&self) -> bool {
        self.repairable + self.unrepairable > 0
    }
}

pub fn run(models: &ModelPair, suite: &Path, stream: &Stream) -> Result<Done, Failure> {
    let batches = Batches::read(suite)?;
    let versions = models.load(stream)?;
    let comparison = versions.compare();
    let mut repairer = Repairer::new(&comparison);
    let mut summary = Summary::default();
    for batch in batches {
        let Batch { tests, places, .. } = &batch?;
        for test in tests {
            let check = repairer.check(test);
            match check.verdict {
                Verdict::Usable => summary.usable += 1,
                Verdict::Repairable => summary.repairable += 1,
                Verdict::Unrepairable => summary.unrepairable += 1,
            }
            let undecided = comparison.undecided(test);
            summary.undecided += usize::from(undecided.is_some());
            stream.send(Update::Checked {
                test,
                place: places.of(&test.name),
                check: &check,
                undecided: undecided.as_ref(),
            });
        }
    }
    stream.conclude(Conclusion::Check(&summary))
}
