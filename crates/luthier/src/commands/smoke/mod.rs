//! `luthier smoke`

mod hunt;

use std::path::{Path, PathBuf};
use std::time::Instant;

use indexmap::IndexMap;
use luthier_drive::TestResult;
use luthier_model::text::count;
use luthier_model::{FileError, Step, Suite, files};
use luthier_plan::Coverage;
use luthier_report::Report;
use serde_json::{Value, json};

use super::coverage::{counts, note_gaps, shares};
use crate::config::Seconds;
use crate::exit::{Done, Failure};
use crate::known::Known;
use crate::live::{self, AppArgs, Ripped};
use crate::output::Output;
use crate::reports::ReportArgs;
use hunt::{Finding, Hunt};

pub const FINDINGS: &str = "findings.json";
const EVIDENCE: [&str; 3] = ["trace.txt", "log.txt", "png"];

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the findings, their tests, the model and the report
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How long to search; the rip takes at most half of it
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    budget: Seconds,
    /// Use this model, and do not rip
    #[arg(long, value_name = "MODEL")]
    model: Option<PathBuf>,
    /// Another number tries the pairs of events in another order
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The accepted faults [default: luthier-known.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    #[command(flatten)]
    app: AppArgs,
}

/// The list of the JSON document that a finding goes into.
fn standing(finding: &Finding, known: &Known) -> &'static str {
    match finding {
        _ if finding.result.evidence.blames_the_sandbox => "sandbox",
        _ if known.has(&finding.cause) => "known",
        Finding { is_confirmed: false, .. } => "unconfirmed",
        _ => "findings",
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let end = Instant::now() + args.budget.0;
    let known = Known::load(args.known.as_deref())?;
    let given = args.model.as_deref().map(Ripped::load).transpose()?;
    let mut live = args.app.start()?;
    let [model_file, suite_file, json_file] =
        ["model.json", "findings.jsonl", FINDINGS].map(|name| args.output.join(name));
    let (mut inputs, reports) = (live.inputs(), ReportArgs::in_folder(&args.output));
    inputs.extend(args.model.as_deref().into_iter().chain(args.known.as_deref()));
    reports.check(&inputs)?;
    [&suite_file, &json_file].iter().try_for_each(|file| files::check_output(file, &inputs))?;
    reports.remove_stale()?;
    let model = if let Some((model, path)) = given.zip(args.model.as_ref()) {
        live.check_model(&model.graph, path)?;
        model
    } else {
        files::check_output(&model_file, &inputs)?;
        let Some(model) = live.rip(Some(args.budget.0 / 2), None)? else {
            return live.finish().map(|()| Done::Findings);
        };
        model.save(&model_file)?;
        model
    };
    let Hunt { performed, findings, is_exhausted, .. } =
        Hunt::run(&model.graph, &mut live, end, args.seed);
    let ending = live.finish();
    if performed.is_empty() && ending.is_err() {
        return ending.map(|()| Done::Findings);
    }

    let mut lists: IndexMap<&str, Vec<&Finding>> =
        ["findings", "known", "sandbox", "unconfirmed"].map(|list| (list, Vec::new())).into();
    findings.values().for_each(|finding| lists[standing(finding, &known)].push(finding));
    let Coverage { events, edges, .. } = Coverage::of(&model.graph, &performed);
    let steps = performed.iter().map(|test| test.steps.len()).sum();
    let mut document = json!({
        "tests": performed.len(),
        "steps": steps,
        "exhausted": is_exhausted,
        "events": counts(&events),
        "edges": counts(&edges),
    });
    note_gaps(&mut document, &events);
    for (list, findings) in &lists {
        document[list] = findings.iter().map(|finding| describe(finding)).collect();
    }
    files::write_json(&json_file, &document)?;
    Suite::save(&suite_file, findings.values().map(|finding| &finding.test))?;
    save_evidence(&args.output, findings.values())?;

    let new = &lists["findings"];
    let others = lists.iter().skip(1).flat_map(|(&list, all)| all.iter().map(move |f| (list, f)));
    let results: Vec<TestResult> = new.iter().map(|finding| finding.result.clone()).collect();
    let report = Report {
        title: "Smoke test".into(),
        summary: vec![
            live::rip_summary(&model.graph),
            format!(
                "{} with {}, until {}: {}",
                count(performed.len(), "test"),
                count(steps, "step"),
                if is_exhausted { "every pair was tried" } else { "the time was up" },
                shares(&events, &edges)
            ),
            format!("found {}", count(new.len(), "new fault")),
        ],
        notices: others.map(|(list, f)| (list, format!("{}: {}", f.test.name, f.cause))).collect(),
        results: &results,
        atlas: Some(model.atlas_covered_by(&events)),
        ..Report::default()
    };
    reports.save(&report)?;
    new.iter().for_each(|finding| print(finding, output));
    report.notices.iter().for_each(|(list, text)| output.line(format_args!("{list:8} {text}")));
    report.summary.iter().for_each(|line| output.line(line));
    let folder = args.output.display();
    output.line(format_args!("wrote the report to {}", args.output.join("report.html").display()));
    if performed.is_empty() {
        output.line("no test was run, so nothing is known; give it a larger --budget");
    }
    if !new.is_empty() {
        let (suite, name) = (suite_file.display(), &new[0].test.name);
        output.line(format_args!("to see one again: luthier replay {suite} --name {name} APP"));
        output.line(format_args!("to fail only on new ones from now on: luthier accept {folder}"));
    }
    output.json(|| document);
    ending.map(|()| Done::with_findings(!new.is_empty() || performed.is_empty()))
}

fn describe(Finding { cause, test, result, hits, is_shortest, .. }: &Finding) -> Value {
    json!({
        "name": test.name,
        "outcome": result.outcome,
        "reason": result.reason,
        "cause": cause,
        "state": test.state(),
        "steps": test.steps.iter().map(Step::bare).collect::<Vec<_>>(),
        "shortest": is_shortest,
        "hits": hits,
        "trace": result.trace,
        "note": result.note,
    })
}

fn print(Finding { cause, test, result, is_shortest, .. }: &Finding, output: Output) {
    output.line(format_args!("{:8} {}: {cause}", result.outcome, test.name));
    if let Some(state) = &test.state {
        output.line(format_args!("{:9}in the state \"{state}\"", ""));
    }
    for (number, step) in (1..).zip(&test.steps) {
        output.line(format_args!("{number:10}. {}", step.describe()));
    }
    if !is_shortest {
        output.line(format_args!("{:9}the time was up before these steps were shrunk", ""));
    }
}

/// Replaces what an earlier run left there, as its numbers mean other findings.
fn save_evidence<'a>(
    folder: &Path,
    findings: impl Iterator<Item = &'a Finding>,
) -> Result<(), FileError> {
    let file = |name: &str, ending: &str| folder.join(format!("{name}.{ending}"));
    for name in (1..).map(|number| format!("finding-{number}")) {
        let removed = EVIDENCE.map(|ending| std::fs::remove_file(file(&name, ending)).is_ok());
        if !removed.contains(&true) {
            break;
        }
    }
    for Finding { test, result, .. } in findings {
        let trace = result.trace.as_ref().or(result.reason.as_ref());
        let picture = result.evidence.timeline.iter().rev().find_map(|m| m.png.as_deref());
        let contents =
            [trace.map(String::as_bytes), result.log.as_deref().map(str::as_bytes), picture];
        for (ending, bytes) in EVIDENCE.iter().zip(contents).filter_map(|(e, b)| Some((e, b?))) {
            files::write_atomically(&file(&test.name, ending), |out| out.write_all(bytes))?;
        }
    }
    Ok(())
}
