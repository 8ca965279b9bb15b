//! `luthier check`

use std::path::PathBuf;

use luthier_model::Batches;
use luthier_model::text::count;
use luthier_repair::{Check, Repairer, Verdict};
use serde::Serialize;

use crate::exit::{Done, Failure};
use crate::output::Output;
use crate::versions::VersionArgs;

const INDENT: &str = "              ";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
    suite: PathBuf,
}

#[derive(Default, Serialize)]
struct Report {
    usable: usize,
    repairable: usize,
    unrepairable: usize,
    tests: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let batches = Batches::read(&args.suite)?;
    let versions = args.versions.load()?;
    let comparison = versions.compare();
    let mut repairer = Repairer::new(&comparison);
    let (mut report, mut lines) = (Report::default(), output.later());
    for batch in batches {
        for test in batch? {
            let Check { verdict, causes, unrepairable } = repairer.check(&test);
            *match verdict {
                Verdict::Usable => &mut report.usable,
                Verdict::Repairable => &mut report.repairable,
                Verdict::Unrepairable => &mut report.unrepairable,
            } += 1;
            if output.is_json() {
                let causes = causes.iter().map(ToString::to_string).collect();
                let reason = unrepairable.map(|reason| reason.to_string());
                report.tests.push(Entry { name: test.name, verdict, causes, reason });
            } else if verdict != Verdict::Usable {
                lines.push(format_args!("{verdict:12}  {}", test.name));
                causes.iter().for_each(|cause| lines.push(format_args!("{INDENT}{cause}")));
                unrepairable.iter().for_each(|why| lines.push(format_args!("{INDENT}{why}")));
            }
        }
    }
    let Report { usable, repairable, unrepairable, .. } = report;
    lines.print();
    output.line(format_args!(
        "{}: {usable} usable, {repairable} repairable, {unrepairable} unrepairable",
        count(usable + repairable + unrepairable, "test")
    ));
    output.json(|| report);
    Ok(Done::with_findings(repairable + unrepairable > 0))
}
