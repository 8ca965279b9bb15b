//! `luthier replay`

mod choice;
mod mistyped;
mod oracle;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{FileError, Suite, Test, files};
use luthier_plan::Coverage;
use luthier_report::Report;
use serde_json::json;

use super::coverage::{counts, note_gaps, shares};
use crate::baselines;
use crate::config::Seconds;
use crate::exit::{Done, Failure};
use crate::journal::Journal;
use crate::live::{self, AppArgs, Live, Ripped};
use crate::output::{self, Output};
use crate::reports::ReportArgs;
use choice::ChoiceArgs;
use oracle::BaselineArgs;

#[derive(clap::Args)]
pub struct Args {
    /// A file of tests, in JSON Lines or TOML, or a folder of such files
    suite: PathBuf,
    /// Start the app again in a running JVM for each test, where it allows that
    #[arg(long, conflicts_with_all = ["jacoco", "headed"])]
    warm: bool,
    /// Run a test that did not pass up to N more times, and call it flaky if it then passes
    #[arg(long, value_name = "N", default_value_t = 0)]
    retries: usize,
    /// Show the app on your own display, one test at a time
    #[arg(long)]
    headed: bool,
    /// Pause this long before each step
    #[arg(long, value_name = "SECONDS")]
    slow: Option<Seconds>,
    /// Write each result to this file as it comes
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Keep the results of the same run that was cut short, and run only the rest
    #[arg(long, conflicts_with = "jacoco")]
    resume: bool,
    /// Say how much of this model the tests cover, and draw it in the report
    #[arg(long, value_name = "MODEL", conflicts_with = "refine")]
    model: Option<PathBuf>,
    /// Correct this model's edges, in place, where the replay contradicts them
    #[arg(long, value_name = "MODEL")]
    refine: Option<PathBuf>,
    /// Measure code coverage with this JaCoCo agent
    #[arg(long, value_name = "JAR")]
    jacoco: Option<PathBuf>,
    /// Where JaCoCo's data goes
    #[arg(long, value_name = "FILE", default_value = "jacoco.exec", requires = "jacoco")]
    jacoco_output: PathBuf,
    #[command(flatten)]
    choice: ChoiceArgs,
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    app: AppArgs,
}

impl Args {
    fn start(&self) -> Result<Live, Failure> {
        let located = |jar: &Path| {
            jar.canonicalize().map_err(|e| FileError::new(jar, format!("cannot be read: {e}")))
        };
        let jacoco = self.jacoco.as_deref().map(located).transpose()?;
        let mut live =
            self.app.start_with(|app| (app.jacoco, app.headed) = (jacoco, self.headed))?;
        let options = &mut live.options;
        (options.warm, options.retries) = (self.warm, self.retries);
        options.pace = self.slow.map(|seconds| seconds.0).unwrap_or_default();
        options.keeps_pictures = self.reports.has_page();
        if self.headed {
            (options.jobs, options.max_apps) = (1, 1);
        }
        Ok(live)
    }

    fn check_outputs(&self, inputs: &[&Path]) -> Result<(), FileError> {
        let inputs: Vec<&Path> = inputs.iter().copied().chain(self.baseline.path()).collect();
        self.reports.check(&inputs)?;
        let mut others =
            self.results.iter().chain(self.jacoco.as_ref().map(|_| &self.jacoco_output));
        others.try_for_each(|file| files::check_output(file, &inputs))?;
        self.reports.remove_stale()
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let suite = Suite::load(&args.suite)?;
    let model_file = args.model.as_deref().or(args.refine.as_deref());
    let model = model_file.map(Ripped::load).transpose()?;
    let mut live = args.start()?;
    live.check_suite(&suite)?;
    let named = [model_file, args.jacoco.as_deref(), args.choice.timings.as_deref()];
    let mut inputs = live.inputs();
    inputs.extend(suite.files().chain(named.into_iter().flatten()));
    args.check_outputs(&inputs)?;
    let baseline = args.baseline.load(&inputs)?;
    if let Some((Ripped { graph, .. }, path)) = model.as_ref().zip(model_file) {
        live.compare_environment(graph, path);
        mistyped::warn(&suite, graph);
        if args.refine.is_some() {
            live::require_ripped(graph, path, "it cannot be refined")?;
        }
    }

    let judges = live.app_digest() + &args.baseline.digest(baseline.as_ref());
    let (tests, run) = args.choice.choose(suite, judges)?;
    let (mut journal, earlier) = Journal::open(args.results.as_deref(), &run, args.resume)?;
    if args.resume {
        output::note(format_args!(
            "{} of {} had a result",
            earlier.len(),
            count(tests.len(), "test")
        ));
    }
    earlier.iter().filter(|r| !r.passed()).for_each(|result| live::print_result(result, output));
    let mut by_name: HashMap<_, _> = earlier.into_iter().map(|r| (r.name.clone(), r)).collect();
    let left: Vec<Test> =
        tests.iter().filter(|t| !by_name.contains_key(&t.name)).cloned().collect();
    let is_shard = args.choice.shard.is_some();
    let judged = args.baseline.replay(baseline, (&left, is_shard), &mut live, |result| {
        journal.add(result);
        live::print_result(result, output);
    });
    let code = args.jacoco.as_ref().map(|_| live.take_code_coverage());
    let ending = live.finish();
    journal.close(ending.is_ok())?;
    let judged = judged?;
    by_name.extend(judged.results.into_iter().flatten().map(|r| (r.name.clone(), r)));
    let (ran, results): (Vec<&Test>, Vec<TestResult>) =
        tests.iter().filter_map(|test| Some((test, by_name.remove(&test.name)?))).unzip();
    if results.is_empty() && matches!(ending, Err(Failure::Launch(_))) {
        return ending.map(|()| Done::Findings);
    }

    let mut document = json!({ "not_run": tests.len() - results.len(), "run": run });
    let mut report = Report {
        title: format!("Replay of {}", args.suite.display()),
        summary: vec![live::summary(&results, tests.len())],
        notices: judged.changes.iter().map(|change| ("changed", change.clone())).collect(),
        results: &results,
        ..Report::default()
    };
    report.notices.extend(judged.masked.iter().map(|mask| ("masked", mask.clone())));
    if let Some(model) = &model {
        let performed: Vec<Test> =
            ran.iter().zip(&results).map(|(test, result)| result.performed(test)).collect();
        let Coverage { events, edges, .. } = Coverage::of(&model.graph, &performed);
        report.summary.push(shares(&events, &edges));
        document["events"] = counts(&events);
        document["edges"] = counts(&edges);
        note_gaps(&mut document, &events);
        report.atlas = Some(model.atlas_covered_by(&events));
    }
    if let Some(code) = code {
        files::write_atomically(&args.jacoco_output, |out| code.write(out))?;
        let ([hit, probes, classes], file) = (code.totals(), args.jacoco_output.display());
        report.summary.push(format!(
            "code: {hit} of {probes} JaCoCo probes hit in the {classes} classes that ran; wrote {file}"
        ));
        document["code"] = json!({ "hit": hit, "probes": probes, "classes": classes });
    }
    args.reports.save(&report)?;
    baselines::print_masked(&judged.masked, output);
    judged.changes.iter().for_each(|change| output.line(format_args!("changed  {change}")));
    report.summary.iter().chain(&judged.remark).for_each(|line| output.line(line));
    if let Some((model, path)) = model.zip(args.refine.as_ref()) {
        let (model, changes) = luthier_drive::refine(model.graph, ran.into_iter().zip(&results));
        model.linked().map_err(|why| FileError::new(path, why))?.save(path)?;
        output.line(format_args!("corrected {} in {}", count(changes, "edge"), path.display()));
    }
    if results.iter().any(|result| result.outcome == Outcome::Blocked) {
        let suite = args.suite.display();
        output.line(format_args!(
            "if the app has changed, update the suite: luthier regress MODEL {suite} -o DIR"
        ));
    }
    output.json(|| {
        document["tests"] = json!(results);
        document["changes"] = json!(judged.changes);
        document["masked"] = json!(judged.masked);
        document["without_baseline"] = json!(judged.without_baseline);
        document
    });
    let has_news = !judged.changes.is_empty() || !judged.without_baseline.is_empty();
    ending.map(|()| Done::with_findings(has_news || !results.iter().all(TestResult::passed)))
}
