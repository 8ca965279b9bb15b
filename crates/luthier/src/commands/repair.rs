//! `luthier repair`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{Revision, Suite, Test, files};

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
    #[arg(short, long, value_name = "SUITE", required_unless_present = "in_place")]
    output: Option<PathBuf>,
    /// Update the suite's own files, keeping comments and layout; unrepaired tests stay as they are
    #[arg(long, conflicts_with_all = ["output", "all"])]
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
    let versions = args.versions.load()?;
    let suite = Suite::load(&args.suite)?;
    let baseline = args.baseline.as_deref().map(Baseline::load).transpose()?;
    let mut inputs = args.versions.inputs(&suite);
    inputs.extend(args.baseline.as_deref());
    let mut outputs = args.output.iter().chain(&args.save_baseline);
    outputs.try_for_each(|file| files::check_output(file, &inputs))?;
    let carried = args.save_baseline.as_ref().or(args.baseline.as_ref().filter(|_| args.in_place));
    if baseline.is_some() && carried.is_none() {
        return Err(Failure::Usage("say where the baseline goes, with --save-baseline".into()));
    }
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
    let mut written = match &args.output {
        Some(file) => Suite::save(file, repaired.tests()).map(|()| vec![file.as_path()])?,
        None => {
            suite.revise(&repaired.fates().map(|(_, fate)| revision(fate)).collect::<Vec<_>>())?
        }
    };
    if let Some((baseline, file)) = baseline.zip(carried) {
        repaired.carry(&comparison, &baseline).save(file)?;
        written.push(file);
    }

    let pending = repaired.pending(&comparison);
    repaired.print(output);
    pending.iter().for_each(|item| output.line(format_args!("to review   {item}")));
    written.iter().for_each(|file| output.line(format_args!("wrote {}", file.display())));
    output.json(|| repaired.report(&pending));
    let is_doubtful = |(test, fate): &(&Test, &Fate)| {
        !matches!(fate, Fate::Usable) && comparison.is_untouched_beyond_the_model(test)
    };
    if let Some((test, _)) = repaired.fates().find(is_doubtful).filter(|_| !args.verify) {
        output::note(format_args!(
            "warning: the old model does not allow \"{}\" either; if such tests do run, \
             --verify keeps them as they are",
            test.name
        ));
    }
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

fn revision(fate: &Fate) -> Option<Revision<'_>> {
    let Fate::Repaired(repairs) = fate else { return None };
    repairs.first().map(|best| Revision { test: &best.test, kept: best.kept() })
}
