//! `luthier repair`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use luthier_drive::TestResult;
use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{Batches, Revision, Suite, Test, files};
use luthier_repair::{Comparison, Repairer};
use luthier_workflow::{Fate, Repaired, verified_repairs};

use crate::account::Account;
use crate::exit::{Done, Failure};
use crate::live::{self, AppArgs, Live};
use crate::output::{self, Output};
use crate::versions::{VersionArgs, Versions};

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
    // Only these need the whole suite at once.
    let is_plain = !args.all && !args.verify && args.baseline.is_none();
    let target = args.output.as_deref().filter(|_| is_plain);
    let batches = target.map(|_| Batches::read(&args.suite)).transpose()?;
    let versions = args.versions.load()?;
    let comparison = versions.compare();
    let mut account = Account::new(&comparison, output);
    let mut failures = Vec::new();
    let written = match batches.zip(target) {
        Some((batches, file)) => {
            args.app.if_verifying(false)?;
            let inputs = args.versions.inputs(batches.files.iter().map(PathBuf::as_path));
            files::check_output(file, &inputs)?;
            repair_in_batches(batches, file, &comparison, &mut account)?;
            vec![file.to_owned()]
        }
        None => repair_whole(&args, &versions, &comparison, &mut account, &mut failures)?,
    };

    failures.iter().for_each(|result| live::print_result(result, output));
    account.print(&failures, output);
    written.iter().for_each(|file| output.line(format_args!("wrote {}", file.display())));
    if let Some(name) = account.doubtful.as_ref().filter(|_| !args.verify) {
        output::note(format_args!(
            "warning: the old model does not allow \"{name}\" either; if such tests do run, \
             --verify keeps them as they are"
        ));
    }
    let (limit, capped) = (args.max_repairs, account.with_repairs(args.max_repairs.get()));
    if args.all && capped > 0 {
        output::note(format_args!(
            "warning: {} reached the cap of {limit} repairs; raise --max-repairs for more",
            count(capped, "test")
        ));
    }
    let is_unproven = !failures.is_empty() || args.verify && account.has_a_suspect_test();
    Ok(Done::with_findings(account.totals.unrepaired > 0 || is_unproven))
}

fn repair_in_batches(
    batches: Batches,
    file: &Path,
    comparison: &Comparison,
    account: &mut Account,
) -> Result<(), Failure> {
    let mut repairer = Repairer::new(comparison);
    let mut repair = |tests: Vec<Test>| {
        let fates = tests.iter().map(|test| Fate::of(test, comparison, &mut repairer, 1));
        let repaired = Repaired::new(&tests, fates.collect());
        account.add(&repaired);
        repaired.into_fates().into_iter().zip(tests).flat_map(|(fate, test)| fate.into_tests(test))
    };
    Ok(Suite::save_batches(file, batches.map(|batch| batch.map(&mut repair)))?)
}

/// Returns the files that it wrote. `failures` gets the tests that it keeps and saw not pass.
fn repair_whole(
    args: &Args,
    versions: &Versions,
    comparison: &Comparison,
    account: &mut Account,
    failures: &mut Vec<TestResult>,
) -> Result<Vec<PathBuf>, Failure> {
    let suite = Suite::load(&args.suite)?;
    let baseline = args.baseline.as_deref().map(Baseline::load).transpose()?;
    let mut inputs = args.versions.inputs(suite.files());
    inputs.extend(args.baseline.as_deref());
    let mut outputs = args.output.iter().chain(&args.save_baseline);
    outputs.try_for_each(|file| files::check_output(file, &inputs))?;
    let carried = args.save_baseline.as_ref().or(args.baseline.as_ref().filter(|_| args.in_place));
    if baseline.is_some() && carried.is_none() {
        return Err(Failure::Usage("say where the baseline goes, with --save-baseline".into()));
    }
    let limit = if args.all { args.max_repairs.get() } else { 1 };
    let mut live = args.app.if_verifying(args.verify)?;
    let repaired = match &mut live {
        Some(live) => {
            live.check_model(&versions.new, &args.versions.new)?;
            let (repaired, results) = verified_repairs(live, comparison, &suite.tests, limit);
            let kept = repaired
                .fates()
                .zip(results)
                .filter(|((_, fate), _)| !matches!(fate, Fate::Unrepaired(..)));
            failures
                .extend(kept.filter_map(|(_, result)| result).filter(|result| !result.passed()));
            repaired
        }
        None => Repaired::offline(comparison, &suite.tests, limit),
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
        repaired.carry(comparison, &baseline).save(file)?;
        written.push(file);
    }
    account.add(&repaired);
    Ok(written.into_iter().map(Path::to_owned).collect())
}

fn revision(fate: &Fate) -> Option<Revision<'_>> {
    let Fate::Repaired(repairs) = fate else { return None };
    repairs.first().map(|best| Revision { test: &best.test, kept: best.kept() })
}
