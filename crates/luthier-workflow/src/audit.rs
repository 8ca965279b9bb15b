//! Compares the offline verdicts with what really blocks. The replay never sees the new model, as
//! the two could otherwise not disagree.

use std::path::PathBuf;

use luthier_drive::{Launcher, Outcome, TestResult};
use luthier_model::{Screens, Suite, Test};
use luthier_repair::{Check, Comparison, Repairer, Verdict};

use crate::traces::Provenance;
use crate::{Bench, Conclusion, Done, Failure, ModelPair, Stream};

pub struct Job {
    pub models: ModelPair,
    pub suite: PathBuf,
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub comparison: &'a Comparison<'a>,
    pub tests: &'a [Test],
    /// Of the tests that were finished.
    pub results: Vec<TestResult>,
    pub usable_and_ran: usize,
    pub unusable_and_blocked: usize,
    /// The other finished tests, in the suite's order.
    pub discrepancies: Vec<Discrepancy>,
    pub old_screens: Screens,
    pub new_screens: Screens,
}

/// A test whose replay does not bear out its verdict.
pub struct Discrepancy {
    pub name: String,
    pub place: Option<String>,
    pub kind: DiscrepancyKind,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiscrepancyKind {
    /// Called usable, and blocked.
    Missed,
    /// Called unusable, and ran.
    FalseAlarm,
    /// It stopped early for another reason than a block, and so counts neither way.
    Inconclusive,
}

impl Summary<'_> {
    pub fn agree(&self) -> usize {
        self.usable_and_ran + self.unusable_and_blocked
    }

    pub fn names(&self, kind: DiscrepancyKind) -> Vec<&str> {
        let of_that_kind = self.discrepancies.iter().filter(|one| one.kind == kind);
        of_that_kind.map(|one| one.name.as_str()).collect()
    }

    pub(crate) fn has_findings(&self) -> bool {
        let disagrees = |one: &Discrepancy| one.kind != DiscrepancyKind::Inconclusive;
        // An audit in which every test is inconclusive has shown nothing.
        self.discrepancies.iter().any(disagrees) || self.agree() == 0
    }

    fn add(&mut self, check: &Check, result: TestResult) {
        let reason = result.reason.as_deref().unwrap_or_default();
        let mut note = |kind, cause| {
            let (name, place) = (result.name.clone(), result.place.clone());
            self.discrepancies.push(Discrepancy { name, place, kind, cause });
        };
        match (check.verdict, result.actual.unwrap_or(result.outcome)) {
            (Verdict::Usable, Outcome::Passed) => self.usable_and_ran += 1,
            (Verdict::Usable, Outcome::Blocked) => {
                let cause = format!("the new model allows it, but it blocked at {reason}");
                note(DiscrepancyKind::Missed, cause);
            }
            (_, Outcome::Blocked) => self.unusable_and_blocked += 1,
            (_, Outcome::Passed) => {
                let causes: Vec<String> = check.causes.iter().map(ToString::to_string).collect();
                let cause = format!("it ran, although by the new model {}", causes.join("; "));
                note(DiscrepancyKind::FalseAlarm, cause);
            }
            (_, Outcome::Skipped) => {
                note(DiscrepancyKind::Inconclusive, format!("skipped: {reason}"))
            }
            (_, outcome) => note(DiscrepancyKind::Inconclusive, format!("{outcome} at {reason}")),
        }
        self.results.push(result);
    }
}

pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let versions = job.models.load(stream)?;
    let suite = Suite::load(&job.suite)?;
    stream.learn(suite.written_places());
    let mut bench = start()?;
    bench.check_suite(&suite)?;
    bench.compare_environment(versions.new.model().environment.as_ref(), &job.models.new);
    stream.prepare(&bench.inputs_and(job.models.inputs(suite.files())))?;
    let (old_screens, new_screens) =
        (Screens::load(&job.models.old)?, Screens::load(&job.models.new)?);

    if stream.wants_traces() {
        bench.keep_traces(Provenance::of(&job.suite));
    }
    let results = bench.replay(&suite.tests).await;
    let ending = bench.finish().await;
    if results.iter().all(Option::is_none) {
        return ending.and(Ok(Done::Findings));
    }

    let comparison = versions.compare();
    let mut repairer = Repairer::new(&comparison);
    let mut summary = Summary {
        job,
        comparison: &comparison,
        tests: &suite.tests,
        results: Vec::new(),
        usable_and_ran: 0,
        unusable_and_blocked: 0,
        discrepancies: Vec::new(),
        old_screens,
        new_screens,
    };
    for (test, result) in suite.tests.iter().zip(results) {
        if let Some(result) = result {
            summary.add(&repairer.check(test), result);
        }
    }
    let done = stream.conclude(Conclusion::Audit(&summary))?;
    ending.and(Ok(done))
}
