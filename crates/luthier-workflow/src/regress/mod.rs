//! Brings a model and a suite up to a new release, and says whether that release is green.
//!
//! This file reads the inputs, takes the steps in order and writes the outputs. What decides the
//! verdict is in [`Regression`].

mod earlier;
mod guide;
mod in_place;
mod notices;
mod regression;
pub(crate) mod unrepaired;

use std::path::{Path, PathBuf};
use std::time::Duration;

use luthier_drive::{InheritanceSummary, Launcher, TestResult};
use luthier_model::baseline::{Baseline, Oracle};
use luthier_model::{FileError, Graph, Screens, Suite, Test, files};
use luthier_plan::Cover;
use luthier_repair::{Comparison, Method, Pending};

use crate::baselines::{self, BaselineComparison};
use crate::bench::{Ancestor, LoggedRip};
use crate::java::{self, SourceEdit};
use crate::repair::revision;
use crate::traces::Provenance;
use crate::{BaselineFindings, Bench, Comparing, Conclusion, Done, Failure, Ripped, Stream};
pub(crate) use earlier::following;
pub use earlier::rip_options;
pub use notices::{Notice, Topic};
pub use regression::{Regression, Standing, Standings};

pub struct Job {
    /// The model of the version that the tests were written for.
    pub old: PathBuf,
    pub suite: PathBuf,
    /// The folder for all that is written.
    pub output: PathBuf,
    /// What the new tests must cover, beyond what the old ones do.
    pub cover: Cover,
    pub most_new_tests: Option<usize>,
    /// A baseline to carry over to the new version, and when the GUI is compared with it.
    pub baseline: Option<(PathBuf, Oracle)>,
    pub comparing: Comparing,
    /// For the rip's exploring beyond the tests.
    pub budget: Option<Duration>,
    /// Inherit nothing from the old model.
    pub rips_everything: bool,
    /// Also update the suite's own files and the old model.
    pub is_in_place: bool,
}

/// The files in the job's folder.
pub struct Outputs {
    pub model: PathBuf,
    pub suite: PathBuf,
    pub unrepaired: PathBuf,
    pub baseline: PathBuf,
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub outputs: &'a Outputs,
    pub comparison: &'a Comparison<'a>,
    /// The suite as it was.
    pub tests: &'a [Test],
    pub regression: &'a Regression<'a>,
    /// See [`Regression::results`].
    pub results: Vec<TestResult>,
    pub baseline: BaselineFindings,
    pub notices: Vec<Notice>,
    /// How many tests are in the file of those with no repair.
    pub unrepaired: usize,
    /// The inputs that were updated in place.
    pub updated: Vec<PathBuf>,
    /// What the repairs mean for the source of Java tests.
    pub source_edits: Vec<SourceEdit>,
    /// What the rip took from the old model, and why it probed the rest.
    pub inheritance: Option<InheritanceSummary>,
    pub old_screens: &'a Screens,
    pub new_screens: &'a Screens,
}

impl Summary<'_> {
    pub(crate) fn has_findings(&self) -> bool {
        let leaves_java_broken =
            self.job.is_in_place && self.source_edits.iter().any(|edit| !edit.done);
        !self.regression.is_green() || !self.baseline.is_empty() || leaves_java_broken
    }
}

pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let old = job.load_old()?;
    let baseline = job.load_baseline()?;
    let suite = Suite::load(&job.suite)?;
    stream.learn(suite.written_places());
    let ran_code = java::tests_that_ran_code(&suite)?;
    let decisions = job.comparing.load_decisions()?;
    let mut bench = start()?;
    bench.check_values(&suite)?;
    let outputs = job.prepare_outputs(bench.inputs_and(suite.files()), stream)?;
    let carried_baseline = job.baseline.as_ref().map(|(_, oracle)| (&*outputs.baseline, *oracle));
    let provenance =
        Provenance::of(&job.suite).or_written_to(&outputs.suite).judged_by(carried_baseline);
    let project = bench.profile.project.clone();
    if stream.wants_traces() {
        bench.keep_traces(provenance.clone());
    }
    bench.compare_environment(old.graph.model().environment.as_ref(), &job.old);

    let mut options = rip_options(&old.graph, &decisions, &suite.tests, job.budget);
    if job.comparing.method == Method::Classic {
        options.follow.clear();
    }
    let ancestor = Ancestor { file: &job.old, ripped: &old, is_asked_for: false };
    let new = bench.rip_with_a_log(options, (!job.rips_everything).then_some(ancestor)).await?;
    let Some(new) = new.filter(|_| !bench.has_stopped()) else {
        return bench.finish().await.and(Ok(Done::Findings));
    };
    new.save(&outputs.model)?;
    let LoggedRip { ripped: new, log, inheritance } = new;

    let versions = job.comparing.versions(old.graph, new.graph, decisions, stream);
    let comparison = versions.compare();
    let mut regression = Regression::begin(&mut bench, &comparison, &suite.tests).await;
    let carried = match baseline {
        Some((baseline, oracle)) => {
            let baseline = regression.repaired.carry(&comparison, &baseline);
            Some(CarriedBaseline::replay(baseline, oracle, &mut regression, &mut bench).await)
        }
        None => {
            regression.replay_the_rest(&mut bench).await;
            None
        }
    };
    regression.add_tests(&mut bench, job.cover, job.most_new_tests).await;
    // Files without the tests that were never tried would look like a verdict on them.
    bench.finish().await?;

    note_what_is_unreviewed(&versions.new, &regression.pending, &outputs.model)?;
    Suite::save(&outputs.suite, regression.suite())?;
    let unrepaired = unrepaired::save(&outputs.unrepaired, &regression.repaired)?;
    let baseline = match carried {
        Some(carried) => carried.save(&outputs.baseline)?,
        None => BaselineFindings::default(),
    };
    let mut results = regression.results();
    results.iter_mut().for_each(|result| result.place = stream.place_of(&result.name));
    if stream.wants_traces() {
        unrepaired::add_traces(&mut results, &regression.repaired, &comparison, |trace, test| {
            provenance.annotate(trace, test, &project);
        });
    }
    let revisions: Vec<_> =
        regression.repaired.iter().map(|(_, result)| revision(result)).collect();
    let mut summary = Summary {
        job,
        outputs: &outputs,
        comparison: &comparison,
        tests: &suite.tests,
        regression: &regression,
        results,
        baseline,
        notices: Vec::new(),
        unrepaired,
        updated: Vec::new(),
        source_edits: java::edits_for(&suite, &revisions, comparison.new)?,
        inheritance,
        old_screens: &old.screens,
        new_screens: &new.screens,
    };
    if job.is_in_place {
        summary.updated = in_place::update(&mut summary, &suite, log.as_ref())?;
    }
    summary.notices = notices::of(&summary, &versions.decisions, &ran_code);
    stream.conclude(Conclusion::Regress(&summary))
}

impl Job {
    fn load_old(&self) -> Result<Ripped, FileError> {
        if !self.old.exists() {
            let message = format!(
                "does not exist; to make it, run this on the release that the tests pass on: \
                 luthier rip --follow {} --budget 0 -o {}",
                self.suite.display(),
                self.old.display()
            );
            return Err(FileError::new(&self.old, message));
        }
        Ripped::load(&self.old)
    }

    fn load_baseline(&self) -> Result<Option<(Baseline, Oracle)>, FileError> {
        let Some((file, oracle)) = &self.baseline else { return Ok(None) };
        Ok(Some((Baseline::load(file)?, *oracle)))
    }

    fn prepare_outputs<'a>(
        &'a self,
        mut inputs: Vec<&'a Path>,
        stream: &Stream,
    ) -> Result<Outputs, FileError> {
        inputs.extend([&self.old, self.comparing.decisions_path()]);
        inputs.extend(self.baseline.as_ref().map(|(file, _)| file.as_path()));
        let checked = |name: &str| {
            let file = self.output.join(name);
            files::check_output(&file, &inputs).and(Ok(file))
        };
        let outputs = Outputs {
            model: checked("model.json")?,
            suite: checked("suite.jsonl")?,
            unrepaired: checked(unrepaired::FILE)?,
            baseline: checked("baseline.json")?,
        };
        stream.prepare(&inputs)?;
        Ok(outputs)
    }
}

/// The old baseline under the new version's addresses, and how the new version compares with it.
struct CarriedBaseline {
    baseline: Baseline,
    comparison: BaselineComparison,
    findings: BaselineFindings,
}

impl CarriedBaseline {
    /// The baseline of a repair is known only once the repair is chosen, so repairs run again.
    async fn replay<L: Launcher>(
        baseline: Baseline,
        oracle: Oracle,
        regression: &mut Regression<'_>,
        bench: &mut Bench<L>,
    ) -> Self {
        let lacking =
            regression.repaired.tests().filter(|test| test.must_pass() && !baseline.has(test));
        let findings = BaselineFindings {
            without_baseline: lacking.map(|test| test.name.clone()).collect(),
            masked: baselines::masked(&baseline, &bench.options.oracles.masks),
            ..BaselineFindings::default()
        };
        let tests = regression.forget_replays();
        let (comparison, replays) =
            BaselineComparison::replay(bench, &tests, baseline.clone(), oracle, |_| ()).await;
        regression.take_replays(replays);
        Self { baseline, comparison, findings }
    }

    fn save(mut self, file: &Path) -> Result<BaselineFindings, FileError> {
        self.baseline.save(file)?;
        self.findings.propose(self.comparison.propose(file)?, file);
        Ok(self.findings)
    }
}

/// When this model is the old one of the next run, whatever it does is the norm. So it carries the
/// changes that nobody has accepted, and that run can say so.
fn note_what_is_unreviewed(new: &Graph, pending: &[Pending], file: &Path) -> Result<(), FileError> {
    let unreviewed: Vec<String> =
        pending.iter().filter_map(|item| item.news.of_this_release()).collect();
    if unreviewed.is_empty() {
        return Ok(());
    }
    let mut model = new.model().clone();
    model.unreviewed = unreviewed;
    model.save(file)
}
