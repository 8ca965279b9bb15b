//! `luthier audit`

use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::{Done, Failure, audit};

use crate::args::{AppArgs, ModelArgs, ReportArgs, SUITE_HELP};
use crate::launch::block_on;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    models: ModelArgs,
    #[arg(help = SUITE_HELP)]
    suite: PathBuf,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let job = audit::Job { models: args.models.into(), suite: args.suite };
    let stream = output.stream_with(args.reports.into());
    block_on(audit::run(&job, || args.app.bench(&stream), &stream))
}
