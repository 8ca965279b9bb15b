//! `luthier replay`

use std::path::PathBuf;

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Suite, files};
use luthier_report::Report;
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::live::{self, AppArgs};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    suite: PathBuf,
    /// Write the results as an HTML page
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Correct this model's edges, in place, where the replay contradicts them
    #[arg(long, value_name = "MODEL")]
    refine: Option<PathBuf>,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let suite = Suite::load(&args.suite)?;
    let graph = args.refine.as_deref().map(Graph::load).transpose()?;
    let mut live = args.app.start()?;
    live.check_suite(&suite)?;
    let mut inputs = live.inputs();
    inputs.extend(args.refine.as_deref().into_iter().chain([&*args.suite]));
    args.report
        .iter()
        .chain(&args.junit)
        .try_for_each(|file| files::check_output(file, &inputs))?;
    if let Some((graph, path)) = graph.as_ref().zip(args.refine.as_ref()) {
        live.compare_environment(graph, path);
        if !graph.is_ripped() {
            return Err(FileError::new(
                path,
                "was not written by `luthier rip`, so it cannot be refined",
            )
            .into());
        }
    }

    let results = live.replay_each(&suite.tests, |_, result| live::print_result(result, output));
    let ending = live.finish();
    if let Some((graph, path)) = graph.zip(args.refine.as_ref()) {
        let seen = suite
            .tests
            .iter()
            .zip(&results)
            .filter_map(|(test, result)| Some((test, result.as_ref()?)));
        let (model, changes) = luthier_drive::refine(graph, seen);
        model.linked().map_err(|why| FileError::new(path, why))?.save(path)?;
        output.line(format_args!("corrected {} in {}", count(changes, "edge"), path.display()));
    }
    let results: Vec<TestResult> = results.into_iter().flatten().collect();
    if results.is_empty() && matches!(ending, Err(Failure::Launch(_))) {
        return ending.map(|()| Done::Findings);
    }
    let summary = live::summary(&results, suite.tests.len());
    let title = format!("Replay of {}", args.suite.display());
    let report =
        Report { title, summary: vec![summary.clone()], results: &results, ..Report::default() };
    args.report.iter().try_for_each(|file| report.save_html(file))?;
    args.junit.iter().try_for_each(|file| report.save_junit(file))?;
    output.line(summary);
    if results.iter().any(|result| result.outcome == Outcome::Blocked) {
        let suite = args.suite.display();
        output.line(format_args!(
            "if the app has changed, update the suite: luthier regress MODEL {suite} -o DIR"
        ));
    }
    output.json(|| json!({ "tests": results, "not_run": suite.tests.len() - results.len() }));
    ending.map(|()| Done::with_findings(results.iter().any(|r| r.outcome != Outcome::Passed)))
}
