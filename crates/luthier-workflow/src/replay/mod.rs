//! Runs a suite on the app.

mod affected;
mod baseline_use;
mod choice;
mod mistyped;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use luthier_drive::{CodeCoverage, Launcher, TestResult};
use luthier_model::digest::RunDigests;
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Suite, Test, files};
use luthier_plan::Coverage;

use crate::ripped::require_ripped;
use crate::shards::{Journal, Run};
use crate::traces::Provenance;
use crate::{BaselineFindings, Bench, Conclusion, Done, Failure, Ripped, Stream, Update};
use affected::{Passes, Selection};
pub use baseline_use::{BaselineMode, BaselineUse, Saving};
pub use choice::Choice;

#[derive(Default)]
pub struct Job {
    pub suite: PathBuf,
    pub choice: Choice,
    pub baseline: Option<BaselineUse>,
    /// The file of the tests' footprints, by which those that cannot have changed are left out.
    pub affected: Option<PathBuf>,
    /// The file that gets each result as it comes.
    pub results: Option<PathBuf>,
    /// Keep the results of the same run that was cut short, and run only the rest.
    pub resumes: bool,
    /// The model whose coverage is measured.
    pub model: Option<PathBuf>,
    /// Correct that model's edges where the replay contradicts them.
    pub refines: bool,
    /// Where the launcher's data on code coverage goes.
    pub code_coverage: Option<PathBuf>,
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub run: &'a Run,
    /// Of the tests that were finished, in the suite's order.
    pub results: Vec<TestResult>,
    pub not_run: usize,
    pub baseline: BaselineFindings,
    pub saving: Option<Saving>,
    /// The model, and what the tests performed of it.
    pub coverage: Option<(&'a Ripped, Coverage<'a>)>,
    pub code: Option<CodeCoverage>,
    /// How many of the model's edges were corrected.
    pub corrected_edges: Option<usize>,
}

impl Summary<'_> {
    pub(crate) fn has_findings(&self) -> bool {
        self.not_run > 0
            || self.results.iter().any(TestResult::is_a_finding)
            || !self.baseline.is_empty()
    }
}

/// `start` also gives the digests by which other runs of the same app and settings are known.
pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<(Bench<L>, RunDigests), Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let suite = Suite::load(&job.suite)?;
    stream.learn(suite.written_places());
    let model = job.model.as_deref().map(Ripped::load).transpose()?;
    let (mut bench, digests) = start()?;
    bench.check_suite(&suite)?;
    job.check_outputs(&bench.inputs_and(suite.files()), stream)?;
    let baseline = job.baseline.as_ref().map(BaselineUse::load).transpose()?.flatten();
    if let (Some(Ripped { graph, .. }), Some(path)) = (&model, &job.model) {
        bench.compare_environment(graph.model().environment.as_ref(), path);
        mistyped::warn(&suite, graph, stream);
        if job.refines {
            require_ripped(graph, path, "it cannot be refined")?;
        }
    }

    let passes = job.affected.as_deref().map(Passes::load).transpose()?;

    let digest_of_the_baseline = baseline_use::digest(job.baseline.as_ref(), &baseline);
    let digests = digests.judged_by(&digest_of_the_baseline);
    let (tests, run) = job.choice.choose(suite, digests)?;
    let (mut journal, mut earlier) =
        Journal::open(job.results.as_deref(), &run, job.resumes, stream)?;
    earlier.iter_mut().for_each(|result| bench.allowance.fit(result));
    if job.resumes {
        let (had, all) = (earlier.len(), count(tests.len(), "test"));
        stream.note(format_args!("{had} of {all} had a result"));
    }
    for result in earlier.iter().filter(|result| !result.passed()) {
        stream.send(Update::Replayed(result));
    }
    let mut by_name: HashMap<_, _> = earlier.into_iter().map(with_name).collect();
    let mut left: Vec<Test> =
        tests.iter().filter(|test| !by_name.contains_key(&test.name)).cloned().collect();

    let mut selection = None;
    if let Some(passes) = passes {
        let baseline = (baseline.as_ref(), digest_of_the_baseline.as_str());
        let (made, unaffected) = Selection::make(passes, &mut left, baseline, &mut bench).await;
        unaffected.iter().for_each(|result| journal.add(result));
        by_name.extend(unaffected.into_iter().map(with_name));
        selection = Some(made);
    }

    // The results may be merged into a report later.
    if stream.wants_traces() || job.results.is_some() {
        let compared = job.baseline.as_ref().filter(|it| it.mode == BaselineMode::Compare);
        let baseline = compared.map(|it| (&*it.file, it.oracle));
        bench.keep_traces(Provenance::of(&job.suite).judged_by(baseline));
    }
    let on_result = |result: &mut TestResult| {
        selection.iter_mut().for_each(|selection| selection.note(result));
        journal.add(result);
        stream.send(Update::Replayed(result));
    };
    let replayed = baseline_use::replay(job, baseline, &left, &mut bench, on_result).await;
    let code = job.code_coverage.as_ref().map(|_| bench.take_code_coverage());
    let ending = bench.finish().await;
    journal.close(ending.is_ok())?;
    if let Some((selection, file)) = selection.zip(job.affected.as_deref()) {
        selection.save(file)?;
    }
    let replayed = replayed?;
    by_name.extend(replayed.results.into_iter().flatten().map(with_name));
    let (ran, results): (Vec<&Test>, Vec<TestResult>) =
        tests.iter().filter_map(|test| Some((test, by_name.remove(&test.name)?))).unzip();
    if results.is_empty() && matches!(ending, Err(Failure::Launch(_))) {
        return ending.and(Ok(Done::Findings));
    }

    if let (Some(code), Some(file)) = (&code, &job.code_coverage) {
        files::write_atomically(file, |out| out.write_all(&code.data))?;
    }
    let refining = match (&model, &job.model) {
        (Some(model), Some(path)) if job.refines => {
            Some(refine(&model.graph, path, &ran, &results))
        }
        _ => None,
    };
    let summary = Summary {
        job,
        run: &run,
        not_run: tests.len() - results.len(),
        baseline: replayed.findings,
        saving: replayed.saving,
        coverage: model.as_ref().map(|model| (model, coverage(&model.graph, &ran, &results))),
        code,
        corrected_edges: refining.as_ref().and_then(|refined| refined.as_ref().ok().copied()),
        results,
    };
    // The results are worth having even if the model could not be corrected.
    let done = stream.conclude(Conclusion::Replay(&summary))?;
    refining.transpose()?;
    ending.and(Ok(done))
}

impl Job {
    fn check_outputs(&self, inputs: &[&Path], stream: &Stream) -> Result<(), FileError> {
        let mut inputs = inputs.to_vec();
        inputs.extend(self.model.as_deref());
        inputs.extend(self.choice.timings.as_deref());
        if let Some(baseline) = &self.baseline {
            if baseline.mode == BaselineMode::Save {
                files::check_output(&baseline.file, &inputs)?;
            }
            inputs.push(&baseline.file);
        }
        if let Some(file) = &self.affected {
            files::check_output(file, &inputs)?;
            inputs.push(file);
        }
        for file in self.results.iter().chain(&self.code_coverage) {
            files::check_output(file, &inputs)?;
        }
        stream.prepare(&inputs)
    }
}

fn with_name(result: TestResult) -> (String, TestResult) {
    (result.name.clone(), result)
}

fn coverage<'g>(graph: &'g Graph, tests: &[&Test], results: &[TestResult]) -> Coverage<'g> {
    let mut coverage = Coverage::of(graph, []);
    for (test, result) in tests.iter().zip(results) {
        coverage.add(&result.performed(test));
    }
    coverage
}

/// Returns how many edges were corrected.
fn refine(
    graph: &Graph,
    path: &Path,
    tests: &[&Test],
    results: &[TestResult],
) -> Result<usize, FileError> {
    let (model, corrected) = luthier_drive::refine(graph, tests.iter().copied().zip(results));
    model.linked().map_err(|why| FileError::new(path, why))?.save(path)?;
    Ok(corrected)
}
