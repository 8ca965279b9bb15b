//! `luthier regress`

use std::path::PathBuf;
use std::time::Duration;

use luthier_plan::Cover;
use luthier_report::{Output, ReportFiles};
use luthier_workflow::{Done, Failure, regress};

use crate::args::{AppArgs, BUDGET_HELP, CompareArgs, SUITE_HELP, When, parse_budget};
use crate::launch::block_on;

#[derive(clap::Args)]
pub struct Args {
    /// The model of the version that the tests were written for
    old: PathBuf,
    #[arg(help = SUITE_HELP)]
    suite: PathBuf,
    /// The folder for model.json, suite.jsonl, unrepaired.jsonl, report.html, junit.xml and summary.md
    #[arg(short, long, value_name = "DIR", required_unless_present = "in_place")]
    output: Option<PathBuf>,
    /// Put the repairs that pass into the suite's own files and, if nothing is found, replace the
    /// model and the baseline; -o is then luthier-regress unless given, and no tests are added
    #[arg(long, conflicts_with_all = ["cover", "max_new_tests"])]
    in_place: bool,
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
    #[arg(long, value_name = "SECONDS", help = BUDGET_HELP, value_parser = parse_budget)]
    budget: Option<Duration>,
    /// Probe everything again, also what cannot have changed since the old model was ripped
    #[arg(long)]
    full_rip: bool,
    /// Keep a trace with every step's picture in the report, also of the tests that pass
    #[arg(long)]
    trace: bool,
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
    let folder = args.output.unwrap_or_else(|| "luthier-regress".into());
    let stream = output.stream_with(ReportFiles::in_folder(&folder));
    let job = regress::Job {
        old: args.old,
        suite: args.suite,
        output: folder,
        cover: match args.cover {
            Criterion::Events => Cover::Events,
            Criterion::Edges => Cover::Edges,
        },
        most_new_tests: if args.in_place { Some(0) } else { args.max_new_tests },
        baseline: args.baseline.map(|file| (file, args.oracle.unwrap_or_default().into())),
        comparing: args.compare.into(),
        budget: args.budget,
        rips_everything: args.full_rip,
        is_in_place: args.in_place,
    };
    let start = || {
        let mut bench = args.app.bench_to_explore(&stream)?;
        bench.options.traces_all = args.trace;
        Ok(bench)
    };
    block_on(regress::run(&job, start, &stream))
}
