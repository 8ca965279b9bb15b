//! `luthier select`

use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::offline::select;
use luthier_workflow::{Done, Failure};

use crate::args::{ModelArgs, SUITE_HELP};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    models: ModelArgs,
    #[arg(help = SUITE_HELP)]
    suite: PathBuf,
    /// The suite to write: the selected tests, unchanged
    #[arg(short, long, value_name = "SUITE")]
    output: PathBuf,
    /// Replace that file even if it holds tests that were written or recorded
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Args { models, suite, output: file, force } = args;
    let job = select::Job { models: models.into(), suite, output: file, force };
    select::run(&job, &output.stream())
}
