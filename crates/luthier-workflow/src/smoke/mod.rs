//! Looks for crashes and freezes, and gives the shortest way to each. Keeps as a suite what has
//! reached new code on the way.

mod finding;
mod guided;
mod hunt;
mod known;
mod outputs;

use std::path::PathBuf;
use std::time::Duration;

use luthier_drive::{Launcher, RipOptions};
use luthier_model::{Test, files};
use luthier_plan::Coverage;
use tokio::time::Instant;

use crate::{Bench, Conclusion, Done, Failure, Ripped, Stream};
pub use finding::{Finding, FindingKind};
use hunt::Hunt;
pub use known::{DEFAULT_KNOWN, Known};
pub use outputs::{FINDINGS_FILE, Outputs};

/// The guided search finds most, and takes little from the model that it could not learn by itself.
const SHARE_OF_THE_RIP: f64 = 0.2;

#[derive(Clone, Copy)]
pub enum Extent {
    /// For the rip and the search together.
    Time(Duration),
    /// Of the guided search. Nothing then depends on the clock.
    Steps(usize),
}

pub struct Job {
    /// The folder for all that is written.
    pub output: PathBuf,
    pub extent: Extent,
    /// With a model, there is no rip.
    pub model: Option<PathBuf>,
    pub seed: u64,
    /// The file of the accepted faults, if it is not the usual one.
    pub known: Option<PathBuf>,
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub outputs: &'a Outputs,
    pub model: &'a Ripped,
    pub findings: Vec<Finding>,
    /// The tests that have passed and reached new code or events.
    pub suite: Vec<Test>,
    /// Of the tests that were run, each as far as it came.
    pub coverage: Coverage<'a>,
    pub steps: usize,
    /// Every event and pair was tried before the time was up.
    pub is_exhausted: bool,
}

impl Summary<'_> {
    pub fn of_kind(&self, kind: FindingKind) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.kind == kind)
    }

    /// A search that ran no test has shown nothing.
    pub(crate) fn has_findings(&self) -> bool {
        self.of_kind(FindingKind::New).next().is_some() || self.coverage.tests == 0
    }
}

pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let began = Instant::now();
    let known = Known::load(job.known.as_deref())?;
    let given = job.model.as_deref().map(Ripped::load).transpose()?;
    let mut bench = start()?;
    let outputs = Outputs::in_folder(&job.output, stream);
    let inputs = bench.inputs_and(job.model.as_deref().into_iter().chain(job.known.as_deref()));
    files::check_output(&outputs.tests, &inputs)?;
    files::check_output(&outputs.findings, &inputs)?;
    files::check_output(&outputs.suite, &inputs)?;
    stream.prepare(&inputs)?;

    let model = if let (Some(model), Some(path)) = (given, &job.model) {
        bench.check_model(&model.graph, path)?;
        model
    } else {
        files::check_output(&outputs.model, &inputs)?;
        let budget = match job.extent {
            Extent::Time(budget) => Some(budget.mul_f64(SHARE_OF_THE_RIP)),
            Extent::Steps(_) => None,
        };
        let options = RipOptions { budget, ..RipOptions::default() };
        let Some(model) = bench.rip(options).await? else {
            return bench.finish().await.and(Ok(Done::Findings));
        };
        model.save(&outputs.model)?;
        model
    };
    let Hunt { performed, findings, suite, is_exhausted, .. } =
        Hunt::run(&model.graph, &mut bench, began, job).await;
    let ending = bench.finish().await;
    if performed.is_empty() && ending.is_err() {
        return ending.and(Ok(Done::Findings));
    }

    let summary = Summary {
        job,
        outputs: &outputs,
        model: &model,
        findings: findings.into_values().map(|finding| finding.excused_by(&known)).collect(),
        suite,
        coverage: Coverage::of_what_was_performed(&model.graph, &performed),
        steps: performed.iter().map(|test| test.steps.len()).sum(),
        is_exhausted,
    };
    outputs::save(&summary)?;
    let done = stream.conclude(Conclusion::Smoke(&summary))?;
    ending.and(Ok(done))
}
