//! Writes a suite that covers a model.

pub(crate) mod overwriting;
mod verify;

use std::path::PathBuf;

use luthier_drive::{Launcher, Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Names, Test, files};
use luthier_plan::{Cover, Coverage, Generator, Plan, Sequences, Walks};

use crate::{Bench, Conclusion, CoverageFigures, Done, Failure, Stream, Update, java};
pub use verify::Tried;
pub(crate) use verify::{Verified, verified_tests};

pub struct Job {
    pub model: PathBuf,
    pub output: PathBuf,
    /// Replace that file even if it holds tests that were written or recorded.
    pub force: bool,
    pub strategy: Strategy,
    /// The most steps in a test.
    pub longest: usize,
    pub most_tests: usize,
    /// Takes the targets in a random order.
    pub seed: Option<u64>,
    /// Keep only the tests that run to their end on the app.
    pub verify: bool,
    /// Give each test expectations of what its last step does on the app.
    pub expects: bool,
}

#[derive(Clone, Copy)]
pub enum Strategy {
    /// One shortest test for each target, or with `tours` few long ones.
    Cover {
        cover: Cover,
        tours: bool,
    },
    /// Every legal sequence of so many events that act.
    Sequences {
        length: usize,
    },
    Walks {
        length: usize,
    },
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub written: usize,
    /// The results of the tests that were verified and did not pass.
    pub left_out: Vec<TestResult>,
    /// The names of those that the app is to blame for.
    pub crashed_or_froze: Vec<String>,
    pub coverage: CoverageFigures,
}

impl Job {
    fn plan<'g>(&self, graph: &'g Graph) -> Box<dyn Plan + 'g> {
        let Self { longest, seed, .. } = *self;
        match self.strategy {
            Strategy::Cover { cover, tours } => {
                Box::new(Generator::new(graph, cover, seed).bounded(longest, tours))
            }
            Strategy::Sequences { length } => {
                Box::new(Sequences::new(graph, length, longest, seed))
            }
            Strategy::Walks { length } => {
                Box::new(Walks::new(graph, length.min(longest), seed.unwrap_or(0)))
            }
        }
    }
}

/// `start` is called only to verify, or to write expectations.
pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let graph = Graph::load(&job.model)?;
    let mut plan = job.plan(&graph);
    files::check_output(&job.output, &[&job.model])?;
    java::check_name(&job.output)?;
    if !job.force {
        overwriting::check(&job.output, &[])?;
    }

    let (mut left_out, mut ending) = (Vec::new(), Ok(()));
    let tests: Box<dyn Iterator<Item = Test>> = if job.verify || job.expects {
        let mut bench = start()?;
        bench.check_model(&graph, &job.model)?;
        let mut tests: Vec<Test> = if job.verify {
            let Verified { passed, rejected } =
                verified_tests(&mut bench, &mut *plan, job.most_tests).await;
            left_out.extend(rejected.into_iter().map(|tried| tried.result));
            passed.into_iter().map(|tried| tried.test).collect()
        } else {
            plan.by_ref().take(job.most_tests).collect()
        };
        if job.expects {
            tests = with_expectations(tests, &mut bench, stream).await;
        }
        ending = bench.finish().await;
        if job.expects && ending.is_err() {
            // Half a suite of checks must not take the place of a whole one.
            return ending.and(Ok(Done::Findings));
        }
        Box::new(tests.into_iter())
    } else {
        Box::new(plan.by_ref().take(job.most_tests))
    };
    left_out.iter().for_each(|result| stream.send(Update::LeftOut(result)));
    let crashed_or_froze = warn_of_faults(&left_out, stream);
    let mut tests = tests.peekable();
    if tests.peek().is_none() {
        ending?;
        let message = match left_out.is_empty() {
            true => "has nothing to cover that a test can reach; check its `start` and `groups`",
            false => "has no test that runs to its end; is it a model of this app?",
        };
        return Err(FileError::new(&job.model, message).into());
    }
    let mut coverage = Coverage::of(&graph, []);
    java::save(&job.output, tests.inspect(|test| coverage.add(test)))?;

    if let Some(first) = plan.unreachable().first() {
        stream.warn(format_args!(
            "the model knows no way to {}, such as \"{}\"",
            count(plan.unreachable().len(), "target"),
            first.describe(&graph)
        ));
    }
    let (written, coverage) = (coverage.tests, CoverageFigures::of(&coverage));
    let summary = Summary { job, written, left_out, crashed_or_froze, coverage };
    let done = stream.conclude(Conclusion::Generate(&summary))?;
    ending.and(Ok(done))
}

/// A test that does not pass stays as it is, so that a replay shows why.
async fn with_expectations<L: Launcher>(
    tests: Vec<Test>,
    bench: &mut Bench<L>,
    stream: &Stream,
) -> Vec<Test> {
    let checking = bench.add_expectations(&tests).await;
    let failed = Vec::from_iter(tests.iter().zip(&checking).filter(|(_, new)| new.is_none()));
    if let Some((first, _)) = failed.first().filter(|_| !bench.has_stopped()) {
        stream.warn(format_args!(
            "{} did not pass and got no expectations, such as \"{}\"; \
             replay the suite to see why, or add --verify to leave such tests out",
            count(failed.len(), "test"),
            first.name
        ));
    }
    let mut names = Names::default();
    let all = tests.into_iter().zip(checking).map(|(old, new)| new.unwrap_or(old));
    all.map(|test| Test { name: names.claim(&test.name), ..test }).collect()
}

/// The suite will pass, and so hide what its left-out tests have found. Returns their names.
fn warn_of_faults(left_out: &[TestResult], stream: &Stream) -> Vec<String> {
    let is_a_fault =
        |result: &&TestResult| matches!(result.outcome, Outcome::Crashed | Outcome::Frozen);
    let faults: Vec<&TestResult> = left_out.iter().filter(is_a_fault).collect();
    if let Some(first) = faults.first() {
        stream.warn(format_args!(
            "the app crashed or froze in {}, which the suite leaves out, such as \"{}\": {}; \
             to keep such tests, generate without --verify",
            count(faults.len(), "test"),
            first.name,
            first.reason.as_deref().unwrap_or_default()
        ));
    }
    faults.into_iter().map(|result| result.name.clone()).collect()
}
