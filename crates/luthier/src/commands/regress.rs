//! `luthier regress`

use std::path::PathBuf;

use luthier_plan::Cover;
use luthier_report::{Output, ReportFiles};
use luthier_workflow::{Done, Failure, regress};

use crate::args::{AppArgs, BUDGET_HELP, CompareArgs, SUITE_HELP, When};
use crate::config::Seconds;
use crate::launch::block_on;

#[derive(clap::Args)]
pub struct Args {
    /// The model of the version that the tests were written for
    old: PathBuf,
    #[arg(help = SUITE_HELP)]
    suite: PathBuf,
    /// The folder for model.json, suite.jsonl, unrepaired.jsonl, report.html, junit.xml and summary.md
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// What the new tests must cover, beyond what the old ones do
    #[arg(long, value_enum, default_value_t = Criterion::Events)]
    cover: Criterion,
    /// Add at most this many tests, as a sample from all that is uncovered
    #[arg(long, value_name = "N")]
    max_new_tests: Option<usize>,
    /// Carry this baseline over to the new version, as baseline.json, and compare with it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// When the GUI is compared [default: windows]
    #[arg(long, value_enum, requires = "baseline")]
    oracle: Option<When>,
    #[command(flatten)]
    compare: CompareArgs,
    #[arg(long, value_name = "SECONDS", help = BUDGET_HELP)]
    budget: Option<Seconds>,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Criterion {
    /// Every event
    Events,
    /// Every pair of events of which one may follow the other
    Edges,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let stream = output.stream_with(ReportFiles::in_folder(&args.output));
    let job = regress::Job {
        old: args.old,
        suite: args.suite,
        output: args.output,
        cover: match args.cover {
            Criterion::Events => Cover::Events,
            Criterion::Edges => Cover::Edges,
        },
        most_new_tests: args.max_new_tests,
        baseline: args.baseline.map(|file| (file, args.oracle.unwrap_or_default().into())),
        comparing: args.compare.into(),
        budget: args.budget.map(|seconds| seconds.0),
    };
    block_on(regress::run(&job, || args.app.bench(&stream), &stream))
}
