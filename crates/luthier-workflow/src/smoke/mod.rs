//! Looks for crashes and freezes, and gives the shortest way to each.

mod finding;
mod hunt;
mod known;
mod outputs;

use std::path::PathBuf;
use std::time::Duration;

use luthier_drive::{Launcher, RipOptions};
use luthier_model::files;
use luthier_plan::Coverage;
use tokio::time::Instant;

use crate::{Bench, Conclusion, Done, Failure, Ripped, Stream};
pub use finding::{Finding, FindingKind};
use hunt::Hunt;
pub use known::{DEFAULT_KNOWN, Known};
pub use outputs::{FINDINGS_FILE, Outputs};

pub struct Job {
    /// The folder for all that is written.
    pub output: PathBuf,
    /// For the rip and the search together.
    pub budget: Duration,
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
    let end = Instant::now() + job.budget;
    let known = Known::load(job.known.as_deref())?;
    let given = job.model.as_deref().map(Ripped::load).transpose()?;
    let mut bench = start()?;
    let outputs = Outputs::in_folder(&job.output);
    let inputs = bench.inputs_and(job.model.as_deref().into_iter().chain(job.known.as_deref()));
    files::check_output(&outputs.tests, &inputs)?;
    files::check_output(&outputs.findings, &inputs)?;
    stream.prepare(&inputs)?;

    let model = if let (Some(model), Some(path)) = (given, &job.model) {
        bench.check_model(&model.graph, path)?;
        model
    } else {
        files::check_output(&outputs.model, &inputs)?;
        let options = RipOptions { budget: Some(job.budget / 2), ..RipOptions::default() };
        let Some(model) = bench.rip(options).await? else {
            return bench.finish().await.and(Ok(Done::Findings));
        };
        model.save(&outputs.model)?;
        model
    };
    let Hunt { performed, findings, is_exhausted, .. } =
        Hunt::run(&model.graph, &mut bench, end, job.seed).await;
    let ending = bench.finish().await;
    if performed.is_empty() && ending.is_err() {
        return ending.and(Ok(Done::Findings));
    }

    let summary = Summary {
        job,
        outputs: &outputs,
        model: &model,
        findings: findings.into_values().map(|finding| finding.excused_by(&known)).collect(),
        coverage: Coverage::of(&model.graph, &performed),
        steps: performed.iter().map(|test| test.steps.len()).sum(),
        is_exhausted,
    };
    outputs::save(&summary)?;
    let done = stream.conclude(Conclusion::Smoke(&summary))?;
    ending.and(Ok(done))
}
