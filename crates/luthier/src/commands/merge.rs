//! `luthier merge`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use luthier_drive::TestResult;
use luthier_model::text::count;
use luthier_model::{FileError, files};
use luthier_report::Report;
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::journal::{self, Results, Run};
use crate::output::Output;
use crate::reports::ReportArgs;
use crate::shard::Shard;
use crate::{digest, live};

#[derive(clap::Args)]
pub struct Args {
    /// What each shard wrote with --results, or printed with --json
    #[arg(required = true, value_name = "RESULTS")]
    shards: Vec<PathBuf>,
    /// Write the results as one file, which also serves as --timings
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reports: ReportArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let inputs: Vec<&Path> = args.shards.iter().map(PathBuf::as_path).collect();
    let (run, results) = merged(&inputs)?;
    args.reports.check(&inputs)?;
    if let Some(file) = &args.output {
        files::check_output(file, &inputs)?;
        journal::save(file, &run, &results)?;
    }
    let summary = live::summary(&results, results.len());
    args.reports.save(&Report {
        title: format!("Replay in {}", count(inputs.len(), "shard")),
        summary: vec![summary.clone()],
        results: &results,
        ..Report::default()
    })?;
    results.iter().filter(|r| !r.passed()).for_each(|result| live::print_result(result, output));
    output.line(summary);
    output.json(|| json!({ "tests": results, "not_run": 0, "run": run }));
    Ok(Done::with_findings(!results.iter().all(TestResult::passed)))
}

/// What a single run would have written.
fn merged(files: &[&Path]) -> Result<(Run, Vec<TestResult>), Failure> {
    let mut runs: Vec<Run> = Vec::new();
    let (mut sources, mut results) = (BTreeMap::new(), BTreeMap::new());
    for &file in files {
        let Results { run, tests } = Results::load(file)?;
        let refuse = |message: String| Err(FileError::new(file, message).into());
        let Shard { index, of } = run.shard;
        for (earlier, other) in runs.iter().zip(files) {
            if let Some(what) = earlier.difference(&run) {
                let other = other.display();
                return refuse(format!("does not go with {other}: it has results {what}"));
            }
        }
        if let Some(other) = sources.insert(index, file) {
            return refuse(format!("is shard {index}/{of}, and so is {}", other.display()));
        }
        if tests.len() < run.tests.len() {
            let (have, want) = (tests.len(), count(run.tests.len(), "test"));
            return refuse(format!(
                "has results for {have} of {want}; run shard {index}/{of} again with --resume"
            ));
        }
        results.extend(tests.into_iter().map(|result| (run.tests[&result.name], result)));
        if files.len() > 1 {
            run.warn_if_settings_are_unknown(file);
        }
        runs.push(run);
    }
    let first = runs.into_iter().next().ok_or(Failure::Usage("no results are named".into()))?;
    let of = first.shard.of;
    let missing = (1..=of).filter(|index| !sources.contains_key(index));
    let missing: Vec<String> = missing.map(|index| format!("{index}/{of}")).collect();
    if !missing.is_empty() {
        let (how_many, which) = (count(missing.len(), "shard"), missing.join(", "));
        return Err(Failure::Usage(format!("the results of {how_many} are missing: {which}")));
    }
    let run = Run {
        shard: Shard::WHOLE,
        split: digest::of_json(&vec![Shard::WHOLE.index; results.len()]),
        tests: results.iter().map(|(&position, result)| (result.name.clone(), position)).collect(),
        ..first
    };
    Ok((run, results.into_values().collect()))
}
