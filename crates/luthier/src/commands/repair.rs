//! `luthier repair`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::{Done, Failure, repair};

use crate::args::{AppArgs, ModelArgs, SUITE_HELP};
use crate::launch::block_on;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("destination").required(true))]
pub struct Args {
    #[command(flatten)]
    models: ModelArgs,
    #[arg(help = SUITE_HELP)]
    suite: PathBuf,
    /// The suite to write: the usable tests unchanged, and the repaired ones
    #[arg(short, long, value_name = "SUITE", group = "destination")]
    output: Option<PathBuf>,
    /// Update the suite's own files, keeping comments and layout; unrepaired tests stay as they are
    #[arg(long, group = "destination", conflicts_with = "all")]
    in_place: bool,
    /// The suite's baseline, to be carried over to the new version
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Where the carried baseline goes [default with --in-place: where it was]
    #[arg(long, value_name = "FILE", requires = "baseline")]
    save_baseline: Option<PathBuf>,
    /// Keep every repair of a test, not only the best
    #[arg(long)]
    all: bool,
    /// With --all, the most repairs of one test
    #[arg(long, value_name = "N", default_value = "100", requires = "all")]
    max_repairs: NonZeroUsize,
    /// Replay each repair on the app, and try the next best when it blocks
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    args.app.refuse_unless(args.verify)?;
    let job = repair::Job {
        models: args.models.into(),
        suite: args.suite,
        output: args.output,
        baseline: args.baseline,
        save_baseline: args.save_baseline,
        all: args.all.then_some(args.max_repairs.get()),
        verify: args.verify,
    };
    let stream = output.stream();
    block_on(repair::run(&job, || args.app.bench(&stream), &stream))
}
