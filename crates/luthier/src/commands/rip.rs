//! `luthier rip`

use std::path::PathBuf;
use std::time::Duration;

use luthier_drive::Part;
use luthier_report::Output;
use luthier_workflow::{Done, Failure, rip};

use crate::args::{AppArgs, BUDGET_HELP, ReportArgs, parse_budget};
use crate::launch::block_on;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("part").requires("merge"))]
pub struct Args {
    /// The model to write
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// Perform these tests first, and take all that they pass through into the model
    #[arg(long, value_name = "SUITE", conflicts_with = "merge")]
    follow: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", help = BUDGET_HELP, value_parser = parse_budget)]
    budget: Option<Duration>,
    /// Probe again only what may have changed since this model was ripped
    #[arg(long, value_name = "MODEL", conflicts_with = "merge")]
    from: Option<PathBuf>,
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
    if args.budget == Some(Duration::ZERO) && args.follow.is_none() {
        return Err(Failure::Usage("--budget 0 leaves nothing to do; add --follow SUITE".into()));
    }
    let job = rip::Job {
        output: args.output,
        follow: args.follow,
        budget: args.budget,
        merge: args.merge.zip(part),
        from: args.from,
    };
    let stream = output.stream_with(args.reports.into());
    block_on(rip::run(&job, || args.app.bench_to_explore(&stream), &stream))
}
