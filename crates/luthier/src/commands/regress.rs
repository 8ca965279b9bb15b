//! `luthier regress`

use std::path::PathBuf;

use luthier_drive::{Outcome, TestResult};
use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{Suite, Test, files};
use luthier_plan::{Cover, Coverage, Generator};
use luthier_report::Report;
use serde_json::json;

use super::diff::Pair;
use crate::baselines::{self, Comparing, When};
use crate::changes;
use crate::exit::{Done, Failure};
use crate::live::{self, AppArgs, Live, RipArgs, Ripped};
use crate::output::Output;
use crate::repaired::{Fate, Repaired};
use crate::reports::ReportArgs;
use crate::versions::{CompareArgs, Versions};

#[derive(clap::Args)]
pub struct Args {
    /// The model of the version that the tests were written for
    old: PathBuf,
    suite: PathBuf,
    /// The folder for model.json, suite.jsonl, report.html, junit.xml and summary.md
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// What the new tests must cover, beyond what the old ones do
    #[arg(long, value_enum, default_value_t = Criterion::Events)]
    cover: Criterion,
    /// Add at most this many tests, as a sample from all that is uncovered
    #[arg(long, value_name = "N")]
    max_new_tests: Option<usize>,
    /// Carry this baseline over to the new version, as baseline.json, and compare with it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// When the GUI is compared [default: windows]
    #[arg(long, value_enum, requires = "baseline")]
    oracle: Option<When>,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    rip: RipArgs,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Criterion {
    /// Every event
    Events,
    /// Every pair of events of which one may follow the other
    Edges,
}

impl From<Criterion> for Cover {
    fn from(criterion: Criterion) -> Self {
        match criterion {
            Criterion::Events => Self::Events,
            Criterion::Edges => Self::Edges,
        }
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Ripped { graph: old, screens: old_screens } = Ripped::load(&args.old)?;
    let baseline = args.baseline.as_deref().map(Baseline::load).transpose()?;
    let suite = Suite::load(&args.suite)?;
    let decisions = args.compare.load_decisions()?;
    let mut live = args.app.start()?;
    let outputs = ["model.json", "suite.jsonl", "baseline.json"].map(|name| args.output.join(name));
    let (mut inputs, reports) = (live.inputs(), ReportArgs::in_folder(&args.output));
    inputs.extend([&args.old, args.compare.decisions_path()].into_iter().chain(suite.files()));
    inputs.extend(args.baseline.as_deref());
    outputs.iter().try_for_each(|file| files::check_output(file, &inputs))?;
    reports.check(&inputs)?;
    let [model_file, suite_file, baseline_file] = &outputs;
    live.options.keeps_pictures = true;
    live.compare_environment(&old, &args.old);

    let Some(new) = live.rip(args.rip.budget(), None)? else {
        return live.finish().map(|()| Done::Findings);
    };
    new.save(model_file)?;
    let versions = args.compare.versions(old, new.graph, decisions);
    let comparison = versions.compare();
    let (repaired, mut results) = live.repaired(&comparison, &suite.tests, 1);
    let carried = baseline.map(|baseline| repaired.carry(&comparison, &baseline));
    let mut comparing = None;
    if let Some(carried) = &carried {
        // The baseline of a repair is known only once it is chosen, so it runs a second time.
        let oracle = args.oracle.unwrap_or_default();
        let comparing = comparing.insert(Comparing::begin(carried.clone(), oracle, &mut live));
        let tests: Vec<Test> = repaired.tests().cloned().collect();
        let compared = live.replay_each(&tests, |test, result| comparing.see(test, result));
        results = compared.into_iter().flatten().collect();
        (live.options.oracles.baseline, live.options.keeps_states) = (None, false);
    } else {
        let usable = repaired.fates().filter(|(_, fate)| matches!(fate, Fate::Usable));
        let usable: Vec<Test> = usable.map(|(test, _)| test.clone()).collect();
        results.extend(live.replay(&usable).into_iter().flatten());
    }
    let (added, added_results): (Vec<Test>, Vec<TestResult>) =
        new_tests(&mut live, &versions, &repaired, &args).into_iter().unzip();
    results.extend(added_results);
    // A suite without the tests that were never tried would look like a verdict on them.
    live.finish()?;
    Suite::save(suite_file, repaired.tests().chain(&added))?;
    carried.iter().try_for_each(|carried| carried.save(baseline_file))?;
    let changed = comparing.map(|comparing| comparing.finish(Some(baseline_file))).transpose()?;
    let changed = changed.unwrap_or_default();

    let (diff, totals, pending) =
        (&comparison.diff, repaired.totals(), repaired.pending(&comparison));
    let doubtful = Pair::all(&comparison, comparison.doubtful());
    let summary = vec![
        format!(
            "events: {} removed, {} added, {} renamed or moved, {} unknown",
            diff.deleted.count_ones(..),
            diff.added.count_ones(..),
            comparison.matched().len(),
            diff.unknown.count_ones(..)
        ),
        format!(
            "suite: {} usable, {} repaired ({} faithfully), {} unrepaired, {} new",
            totals.usable,
            totals.repaired,
            totals.faithful,
            totals.unrepaired,
            added.len()
        ),
        format!("replay of {}", live::summary(&results, results.len())),
    ];
    let mut report = Report {
        title: format!("Regression of {}", args.suite.display()),
        summary,
        to_review: pending.iter().map(ToString::to_string).collect(),
        repairs: repaired.diffs(),
        results: &results,
        notices: changed.iter().map(|change| ("changed", change.clone())).collect(),
        ..changes::report(&comparison, [&old_screens, &new.screens], &suite.tests)
    };
    if let Some(atlas) = &mut report.atlas {
        let coverage = Coverage::of(&versions.new, repaired.tests().chain(&added));
        atlas.uncovered = Some(live::uncovered(&versions.new, &coverage.events));
    }
    reports.save(&report)?;

    let failures: Vec<&TestResult> =
        results.iter().filter(|r| r.outcome != Outcome::Passed).collect();
    let faults = failures.iter().filter(|result| !result.ran_to_its_end());
    faults.for_each(|result| live::print_result(result, output));
    changed.iter().for_each(|change| output.line(format_args!("changed  {change}")));
    doubtful.iter().for_each(|pair| pair.print("doubtful", output));
    report.to_review.iter().for_each(|item| output.line(format_args!("to review  {item}")));
    if versions.new.model().incomplete {
        output.line("the rip is incomplete: what it did not reach is unknown, not removed");
    }
    report.summary.iter().for_each(|line| output.line(line));
    output.line(format_args!("wrote the new model, suite and report to {}", args.output.display()));
    if !pending.is_empty() {
        let (old, new, suite) = (args.old.display(), model_file.display(), args.suite.display());
        let what = count(pending.len(), "change");
        output.line(format_args!(
            "to accept or reject {what}, run: luthier review {old} {new} {suite}"
        ));
    }
    if !changed.is_empty() {
        output.line(baselines::how_to_accept(baseline_file));
    }
    output.json(|| {
        json!({ "suite": totals, "new": added.len(), "pending": pending, "doubtful": doubtful, "tests": results, "changes": changed })
    });
    Ok(Done::with_findings(!pending.is_empty() || !failures.is_empty() || !changed.is_empty()))
}

/// Tests for what is now uncovered: those that pass, and those that show a new fault.
fn new_tests(
    live: &mut Live,
    versions: &Versions,
    repaired: &Repaired,
    args: &Args,
) -> Vec<(Test, TestResult)> {
    let generator = Generator::new(&versions.new, args.cover.into(), args.max_new_tests.map(|_| 0));
    let mut generator = generator.beyond(repaired.tests());
    let (mut kept, rejected) =
        live.verified(&mut generator, args.max_new_tests.unwrap_or(usize::MAX));
    kept.extend(rejected.into_iter().filter(|(test, result)| {
        let step = result.step.and_then(|number| test.steps.get(number - 1));
        let old = step.and_then(|step| versions.old.find(&step.event));
        let is_known = old.is_some_and(|event| versions.old.events()[event].fault().is_some());
        matches!(result.outcome, Outcome::Crashed | Outcome::Frozen) && !is_known
    }));
    kept
}
