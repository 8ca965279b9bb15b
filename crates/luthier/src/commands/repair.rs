//! `luthier repair`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_model::text::count;
use luthier_model::{Suite, files};

use crate::exit::{Done, Failure};
use crate::live::{AppArgs, Live};
use crate::output::{self, Output};
use crate::repaired::{Fate, Repaired};
use crate::versions::VersionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
    suite: PathBuf,
    /// The suite to write: the usable tests unchanged, and the repaired ones
    #[arg(short, long, value_name = "SUITE")]
    output: PathBuf,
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
    let versions = args.versions.load()?;
    let suite = Suite::load(&args.suite)?;
    files::check_output(&args.output, &args.versions.inputs(&args.suite))?;
    let comparison = versions.compare();
    let limit = if args.all { args.max_repairs.get() } else { 1 };
    let mut live = args.app.if_verifying(args.verify)?;
    let repaired = match &mut live {
        Some(live) => {
            live.check_model(&versions.new, &args.versions.new)?;
            live.repaired(&comparison, &suite.tests, limit).0
        }
        None => Repaired::offline(&comparison, &suite.tests, limit),
    };
    // Repairs that were never tried must not pass for verified ones.
    live.map_or(Ok(()), Live::finish)?;
    Suite::save(&args.output, repaired.tests())?;

    let pending = repaired.pending(&comparison);
    repaired.print(output);
    pending.iter().for_each(|item| output.line(format_args!("to review   {item}")));
    output.line(format_args!("wrote {}", args.output.display()));
    output.json(|| repaired.report(&pending));
    let is_capped = |fate: &Fate| matches!(fate, Fate::Repaired(all) if all.len() == limit);
    let capped = repaired.fates().filter(|(_, fate)| args.all && is_capped(fate)).count();
    if capped > 0 {
        output::note(format_args!(
            "warning: {} reached the cap of {limit} repairs; raise --max-repairs for more",
            count(capped, "test")
        ));
    }
    Ok(Done::with_findings(repaired.totals().unrepaired > 0))
}
