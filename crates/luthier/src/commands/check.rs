//! `luthier check`

use std::path::PathBuf;

use luthier_model::Suite;
use luthier_model::text::count;
use luthier_repair::{Check, Repairer, Verdict};
use serde::Serialize;

use crate::exit::{Done, Failure};
use crate::output::Output;
use crate::versions::VersionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
    suite: PathBuf,
}

#[derive(Serialize)]
struct Report<'a> {
    usable: usize,
    repairable: usize,
    unrepairable: usize,
    tests: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let versions = args.versions.load()?;
    let suite = Suite::load(&args.suite)?;
    let comparison = versions.compare();
    let mut repairer = Repairer::new(&comparison);
    let checks: Vec<Check> = suite.tests.iter().map(|test| repairer.check(test)).collect();
    let results = || suite.tests.iter().zip(&checks);

    for (test, check) in results().filter(|(_, check)| check.verdict != Verdict::Usable) {
        output.line(format_args!("{:12}  {}", check.verdict, test.name));
        check.causes.iter().for_each(|cause| output.line(format_args!("{:14}{cause}", "")));
        if let Some(reason) = check.unrepairable {
            output.line(format_args!("{:14}{reason}", ""));
        }
    }
    let [usable, repairable, unrepairable] =
        [Verdict::Usable, Verdict::Repairable, Verdict::Unrepairable]
            .map(|verdict| checks.iter().filter(|check| check.verdict == verdict).count());
    output.line(format_args!(
        "{}: {usable} usable, {repairable} repairable, {unrepairable} unrepairable",
        count(checks.len(), "test")
    ));
    output.json(|| {
        let tests = results().map(|(test, check)| Entry {
            name: &test.name,
            verdict: check.verdict,
            causes: check.causes.iter().map(ToString::to_string).collect(),
            reason: check.unrepairable.map(|reason| reason.to_string()),
        });
        Report { usable, repairable, unrepairable, tests: tests.collect() }
    });
    Ok(Done::with_findings(usable < checks.len()))
}
