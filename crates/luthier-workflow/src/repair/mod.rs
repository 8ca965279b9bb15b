//! Writes a suite in which the tests that a release broke are repaired.

mod follow;
mod repaired_suite;
mod tally;
mod verify;

use std::path::{Path, PathBuf};

use luthier_drive::{Launcher, TestResult};
use luthier_model::baseline::Baseline;
use luthier_model::{Batches, Revision, Suite, Test, files};
use luthier_repair::{Comparison, Pending, RepairResult, Repairer};

use crate::versions::Versions;
use crate::{Bench, Conclusion, Done, Failure, ModelPair, Stream};
pub use repaired_suite::{RepairedSuite, Totals};
use tally::Tally;
pub(crate) use verify::verified_repairs;

pub struct Job {
    pub models: ModelPair,
    pub suite: PathBuf,
    /// `None` to update the suite's own files.
    pub output: Option<PathBuf>,
    /// The suite's baseline, to be carried over to the new version.
    pub baseline: Option<PathBuf>,
    /// Where the carried baseline goes. With no `output`, it may stay where it was.
    pub save_baseline: Option<PathBuf>,
    /// Keep up to so many repairs of each test, and not only the best.
    pub all: Option<usize>,
    /// Replay each repair on the app, and try the next best when it blocks.
    pub verify: bool,
}

pub struct Summary {
    pub totals: Totals,
    /// How many of the verdicts rest on less than an observation.
    pub undecided: usize,
    pub pending: Vec<Pending>,
    /// The tests that are kept, and did not pass when they were verified.
    pub failures: Vec<TestResult>,
    pub written: Vec<PathBuf>,
    was_verified: bool,
}

impl Summary {
    pub(crate) fn has_findings(&self) -> bool {
        // A replay that passes proves nothing of an event whose behaviour has changed.
        let has_a_suspect_test = self.was_verified
            && self
                .pending
                .iter()
                .any(|item| item.news.suspect().is_some() && !item.tests.is_empty());
        self.totals.unrepaired > 0 || !self.failures.is_empty() || has_a_suspect_test
    }
}

/// `start` is called only to verify.
pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let needs_the_whole_suite = job.all.is_some() || job.verify || job.baseline.is_some();
    // The batches are read on another thread while the models load.
    let batches = match &job.output {
        Some(output) if !needs_the_whole_suite => Some((Batches::read(&job.suite)?, output)),
        _ => None,
    };
    let versions = job.models.load(stream)?;
    let Some((batches, output)) = batches else {
        let summary = repair_whole(job, start, versions, stream).await?;
        return stream.conclude(Conclusion::Repair(&summary));
    };
    let inputs = job.models.inputs(batches.files.iter().map(PathBuf::as_path));
    files::check_output(output, &inputs)?;
    let comparison = versions.compare();
    let mut tally = Tally::new(job, &comparison, stream);
    repair_in_batches(batches, output, &comparison, &mut tally)?;
    stream.conclude(Conclusion::Repair(&tally.into_summary(vec![output.clone()])))
}

/// For a suite that may be too large to be held.
fn repair_in_batches(
    batches: Batches,
    output: &Path,
    comparison: &Comparison,
    tally: &mut Tally,
) -> Result<(), Failure> {
    let mut repairer = Repairer::new(comparison);
    let repair_all = |write: &mut dyn FnMut(&Test)| {
        for batch in batches {
            let mut batch = batch?;
            tally.stream.learn(std::mem::take(&mut batch.places));
            for test in &batch.tests {
                let result = repairer.repair(test, 1);
                tally.add(test, &result);
                match &result {
                    RepairResult::Usable => write(test),
                    RepairResult::Repairable(all) => all.iter().for_each(|one| write(&one.test)),
                    RepairResult::Unrepairable(_) => {}
                }
            }
        }
        Ok(())
    };
    Ok(Suite::save_as_they_come(output, repair_all)?)
}

async fn repair_whole<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    mut versions: Versions,
    stream: &Stream,
) -> Result<Summary, Failure> {
    let suite = Suite::load(&job.suite)?;
    stream.learn(suite.written_places());
    let baseline = job.baseline.as_deref().map(Baseline::load).transpose()?;
    let inputs = job.models.inputs(suite.files().chain(job.baseline.as_deref()));
    for file in job.output.iter().chain(&job.save_baseline) {
        files::check_output(file, &inputs)?;
    }
    let baseline_in_place = job.baseline.as_ref().filter(|_| job.output.is_none());
    let carried_file = job.save_baseline.as_ref().or(baseline_in_place);
    if baseline.is_some() && carried_file.is_none() {
        return Err(Failure::Usage("say where the baseline goes, with --save-baseline".into()));
    }

    let mut bench = job.verify.then(start).transpose()?;
    if let Some(bench) = &mut bench {
        bench.check_model(&versions.new, &job.models.new)?;
        bench.check_values(&suite)?;
        follow::follow_unknown_tests(bench, &mut versions, &suite.tests).await?;
    }
    let comparison = &versions.compare();
    let mut tally = Tally::new(job, comparison, stream);
    let limit = job.all.unwrap_or(1);
    let repaired = if let Some(mut bench) = bench {
        let (repaired, replays) =
            verified_repairs(&mut bench, comparison, &suite.tests, limit).await;
        // Repairs that were never tried must not pass for verified ones.
        bench.finish().await?;
        for ((_, result), replay) in repaired.iter().zip(replays) {
            if !matches!(result, RepairResult::Unrepairable(_)) {
                tally.failures.extend(replay.filter(TestResult::is_a_finding));
            }
        }
        repaired
    } else {
        RepairedSuite::offline(comparison, &suite.tests, limit)
    };

    let mut written = match &job.output {
        Some(file) => {
            Suite::save(file, repaired.tests())?;
            vec![file.as_path()]
        }
        None => {
            let revisions: Vec<_> = repaired.iter().map(|(_, result)| revision(result)).collect();
            suite.revise_beside(&revisions, repaired.is_broken())?
        }
    };
    if let (Some(baseline), Some(file)) = (baseline, carried_file) {
        repaired.carry(comparison, &baseline).save(file)?;
        written.push(file);
    }
    repaired.iter().for_each(|(test, result)| tally.add(test, result));
    Ok(tally.into_summary(written.into_iter().map(Path::to_owned).collect()))
}

pub(crate) fn revision(result: &RepairResult) -> Option<Revision<'_>> {
    result.repairs().first().map(|best| Revision { test: &best.test, kept: best.kept() })
}
