//! `luthier merge`

use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::shards::merge;
use luthier_workflow::{Done, Failure};

use crate::args::ReportArgs;

#[derive(clap::Args)]
pub struct Args {
    /// What each shard wrote with --results, or printed with --json
    #[arg(required = true, value_name = "RESULTS")]
    shards: Vec<PathBuf>,
    /// Write the results as one file, which also serves as --timings
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reports: ReportArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let job = merge::Job { shards: args.shards, output: args.output };
    merge::run(&job, &output.stream_with(args.reports.into()))
}
