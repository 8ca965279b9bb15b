//! `luthier impact`

use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::offline::impact;
use luthier_workflow::{Done, Failure, ModelPair};

use crate::args::{CompareArgs, SUITE_HELP};

#[derive(clap::Args)]
pub struct Args {
    /// Alone, the model whose events are ranked; with NEW and SUITE, the old model
    model: PathBuf,
    /// The model of the new version
    #[arg(requires = "suite")]
    new: Option<PathBuf>,
    #[arg(help = SUITE_HELP)]
    suite: Option<PathBuf>,
    #[command(flatten)]
    compare: CompareArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Some((new, suite)) = args.new.zip(args.suite) else {
        return impact::rank_events(&args.model, &output.stream());
    };
    let models = ModelPair { old: args.model, new, comparing: args.compare.into() };
    impact::rank_changes(&models, &suite, &output.stream())
}
