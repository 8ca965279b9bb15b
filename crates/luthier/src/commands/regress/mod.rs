//! `luthier regress`

mod remarks;

use std::path::{Path, PathBuf};

use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Suite, files};
use luthier_plan::{Cover, Coverage};
use luthier_repair::Pending;
use luthier_report::Report;
use luthier_workflow::{Regression, Standing};
use serde_json::json;

use super::diff::Pair;
use crate::baselines::{self, Comparing, When};
use crate::exit::{Done, Failure};
use crate::live::{self, AppArgs, Live, RipArgs, Ripped};
use crate::output::Output;
use crate::reports::ReportArgs;
use crate::versions::CompareArgs;
use crate::{changes, step_diffs, unrepaired};
use remarks::{applied_matches, gaps, never_accepted, summary};

#[derive(clap::Args)]
pub struct Args {
    /// The model of the version that the tests were written for
    old: PathBuf,
    suite: PathBuf,
    /// The folder for model.json, suite.jsonl, unrepaired.jsonl, report.html, junit.xml and summary.md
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
    live.check_values(&suite)?;
    let names = ["model.json", "suite.jsonl", unrepaired::FILE, "baseline.json"];
    let outputs = names.map(|name| args.output.join(name));
    let (mut inputs, reports) = (live.inputs(), ReportArgs::in_folder(&args.output));
    inputs.extend([&args.old, args.compare.decisions_path()].into_iter().chain(suite.files()));
    inputs.extend(args.baseline.as_deref());
    outputs.iter().try_for_each(|file| files::check_output(file, &inputs))?;
    reports.check(&inputs)?;
    reports.remove_stale()?;
    let [model_file, suite_file, unrepaired_file, baseline_file] = &outputs;
    live.options.keeps_pictures = true;
    live.compare_environment(&old, &args.old);

    let to_cover = if args.rip.budget().is_some() { &suite.tests[..] } else { &[] };
    let earlier = luthier_workflow::earlier(&old, to_cover);
    let new = live.rip_after(earlier, args.rip.budget())?;
    let Some(new) = new.filter(|_| !live.has_stopped()) else {
        return live.finish().map(|()| Done::Findings);
    };
    new.save(model_file)?;
    let Ripped { graph, screens } = new;
    let versions = args.compare.versions(old, graph, decisions);
    let comparison = versions.compare();
    let mut regression = Regression::begin(&mut live, &comparison, &suite.tests);
    let carried = baseline.map(|baseline| regression.repaired.carry(&comparison, &baseline));
    let masked: Vec<String> =
        carried.iter().flat_map(|own| baselines::masked(own, &live)).collect();
    let comparing = replay(&mut regression, carried.as_ref(), &args, &mut live);
    regression.add_tests(&mut live, args.cover.into(), args.max_new_tests);
    // Files without the tests that were never tried would look like a verdict on them.
    live.finish()?;

    note_what_is_unreviewed(&versions.new, &regression.pending, model_file)?;
    Suite::save(suite_file, regression.suite())?;
    let unrepaired = unrepaired::save(unrepaired_file, &regression.repaired)?;
    carried.iter().try_for_each(|carried| carried.save(baseline_file))?;
    let changed = comparing.map(|comparing| comparing.finish(Some(baseline_file))).transpose()?;
    let changed = changed.unwrap_or_default();
    let lacking = regression
        .repaired
        .tests()
        .filter(|test| carried.as_ref().is_some_and(|all| !all.has(test)));
    let without_baseline: Vec<&String> = lacking.map(|test| &test.name).collect();

    let (results, pending) = (regression.results(), &regression.pending);
    let mut notices: Vec<_> = changed.iter().map(|change| ("changed", change.clone())).collect();
    if let [first, ..] = without_baseline[..] {
        let (how_many, file) = (count(without_baseline.len(), "test"), baseline_file.display());
        notices.push(("missing", format!("the baseline has nothing for {how_many}, such as \"{first}\"; add what it lacks with replay --save-baseline {file}")));
    }
    notices
        .extend(gaps(&comparison, &regression).into_iter().map(|gap| ("unknown", gap.to_owned())));
    notices.extend(never_accepted(&versions, &args.old).map(|text| ("unknown", text)));
    notices.extend(applied_matches(&comparison, &suite.tests).map(|text| ("matched", text)));
    let printed_notices = notices.len();
    notices.extend(masked.iter().map(|mask| ("masked", mask.clone())));
    let mut report = Report {
        title: format!("Regression of {}", args.suite.display()),
        summary: summary(&comparison, &regression, live::summary(&results, results.len())),
        to_review: Pending::lines(pending),
        repairs: step_diffs::of_suite(&regression.repaired),
        results: &results,
        notices,
        ..changes::report(&comparison, [&old_screens, &screens], &suite.tests)
    };
    if let Some(atlas) = &mut report.atlas {
        let coverage = Coverage::of(&versions.new, regression.suite());
        atlas.uncovered = Some(live::uncovered(&versions.new, &coverage.events));
    }
    reports.save(&report)?;

    let doubtful = Pair::all(&comparison, comparison.doubtful());
    let remarkable =
        results.iter().filter(|result| !result.ran_to_its_end() || !result.refusals.is_empty());
    remarkable.for_each(|result| live::print_result(result, output));
    for (word, text) in &report.notices[..printed_notices] {
        output.line(format_args!("{word}  {text}"));
    }
    baselines::print_masked(&masked, output);
    doubtful.iter().for_each(|pair| pair.print("doubtful", output));
    report.to_review.iter().for_each(|item| output.line(format_args!("to review  {item}")));
    report.summary.iter().for_each(|line| output.line(line));
    output.line(format_args!("wrote the new model, suite and report to {}", args.output.display()));
    if unrepaired > 0 {
        output.line(format_args!(
            "wrote {} with no repair to {}",
            count(unrepaired, "test"),
            unrepaired_file.display()
        ));
    }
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
        let retired =
            regression.standings().into_iter().filter(|(_, own)| *own == Standing::Retired);
        json!({
            "suite": regression.repaired.totals(),
            "standings": regression.tally(),
            "retired": retired.map(|(test, _)| &test.name).collect::<Vec<_>>(),
            "new": regression.added.len(),
            "pending": pending,
            "doubtful": doubtful,
            "tests": results,
            "changes": changed,
            "masked": masked,
            "without_baseline": without_baseline,
        })
    });
    let fits_the_baseline = changed.is_empty() && without_baseline.is_empty();
    Ok(Done::with_findings(!regression.is_green() || !fits_the_baseline))
}

/// The baseline of a repair is known only once it is chosen, so with a baseline it runs again.
fn replay(
    regression: &mut Regression,
    baseline: Option<&Baseline>,
    args: &Args,
    live: &mut Live,
) -> Option<Comparing> {
    let Some(baseline) = baseline else {
        regression.replay(false, |tests| live.replay(tests));
        return None;
    };
    let mut comparing = Comparing::begin(baseline.clone(), args.oracle.unwrap_or_default(), live);
    regression
        .replay(true, |tests| live.replay_each(tests, |test, result| comparing.see(test, result)));
    (live.options.oracles.baseline, live.options.keeps_states) = (None, false);
    Some(comparing)
}

/// A model that is taken as the next baseline makes whatever it does the norm.
fn note_what_is_unreviewed(new: &Graph, pending: &[Pending], file: &Path) -> Result<(), FileError> {
    let mut model = new.model().clone();
    model.unreviewed = pending.iter().filter_map(|item| item.news.of_this_release()).collect();
    if model.unreviewed.is_empty() { Ok(()) } else { model.save(file) }
}
