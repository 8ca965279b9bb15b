//! `luthier select`

use std::path::PathBuf;

use luthier_model::text::count;
use luthier_model::{Suite, files};
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::output::Output;
use crate::replacing;
use crate::versions::VersionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
    suite: PathBuf,
    /// The suite to write: the selected tests, unchanged
    #[arg(short, long, value_name = "SUITE")]
    output: PathBuf,
    /// Replace that file even if it holds tests that were written or recorded
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let versions = args.versions.load()?;
    let suite = Suite::load(&args.suite)?;
    files::check_output(&args.output, &args.versions.inputs(suite.files()))?;
    if !args.force {
        replacing::check(&args.output, &suite.tests)?;
    }
    let selected = versions.compare().select(&suite.tests);
    Suite::save(&args.output, selected.iter().copied())?;

    output.line(format_args!(
        "wrote {} of {} to {}",
        selected.len(),
        count(suite.tests.len(), "test"),
        args.output.display()
    ));
    output.json(|| {
        let names: Vec<&str> = selected.iter().map(|test| test.name.as_str()).collect();
        json!({ "selected": names, "total": suite.tests.len() })
    });
    Ok(Done::NothingToReport)
}
