//! `luthier repair`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_model::{Suite, files};
use luthier_repair::Repairer;

use crate::exit::{Done, Failure};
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
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let versions = args.versions.load()?;
    let suite = Suite::load(&args.suite)?;
    files::check_output(&args.output, &args.versions.inputs(&args.suite))?;
    let comparison = versions.compare();
    let mut repairer = Repairer::new(&comparison);

    // One more than the cap shows whether the cap cut anything off.
    let cap = args.max_repairs.get();
    let limit = if args.all { cap.saturating_add(1) } else { 1 };
    let mut capped = 0;
    let fates = suite.tests.iter().map(|test| {
        if comparison.is_usable(test) {
            return Fate::Usable;
        }
        match repairer.repairs(test, limit) {
            Ok(mut repairs) => {
                capped += usize::from(repairs.len() > cap);
                repairs.truncate(cap);
                Fate::Repaired(repairs)
            }
            Err(reason) => Fate::Unrepaired(reason.to_string()),
        }
    });
    let repaired = Repaired::new(&suite.tests, fates.collect());
    Suite::save(&args.output, repaired.tests())?;

    repaired.print(output);
    output.line(format_args!("wrote {}", args.output.display()));
    output.json(|| repaired.report());
    if capped > 0 {
        output::note(format_args!(
            "warning: the repairs of {capped} of the tests were cut off at {cap}; \
             raise --max-repairs for more"
        ));
    }
    Ok(Done::with_findings(repaired.totals().unrepaired > 0))
}
