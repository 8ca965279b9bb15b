//! `luthier rip`

use std::path::PathBuf;

use luthier_drive::Part;
use luthier_report::Output;
use luthier_workflow::{Done, Failure, rip};

use crate::args::{AppArgs, BUDGET_HELP, ReportArgs};
use crate::config::Seconds;
use crate::launch::block_on;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("part").requires("merge"))]
pub struct Args {
    /// The model to write
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    #[arg(long, value_name = "SECONDS", help = BUDGET_HELP)]
    budget: Option<Seconds>,
    /// Rip only one window or state, and take the rest from this model
    #[arg(long, value_name = "MODEL", requires = "part")]
    merge: Option<PathBuf>,
    /// With --merge, the window to rip again
    #[arg(long, value_name = "NAME", group = "part")]
    window: Option<String>,
    /// With --merge, the initial state to rip again
    #[arg(long, value_name = "NAME", group = "part")]
    state: Option<String>,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let part = args.window.map(Part::Window).or(args.state.map(Part::State));
    let budget = args.budget.map(|seconds| seconds.0);
    let job = rip::Job { output: args.output, budget, merge: args.merge.zip(part) };
    let stream = output.stream_with(args.reports.into());
    block_on(rip::run(&job, || args.app.bench(&stream), &stream))
}
