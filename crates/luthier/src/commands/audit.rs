//! `luthier audit`

use std::path::PathBuf;

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{Screens, Suite};
use luthier_repair::{Check, Repairer, Verdict};
use luthier_report::Report;
use serde::Serialize;

use crate::changes;
use crate::exit::{Done, Failure};
use crate::live::AppArgs;
use crate::output::Output;
use crate::reports::ReportArgs;
use crate::versions::VersionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
    suite: PathBuf,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Default, Serialize)]
struct Audit<'a> {
    agree: usize,
    usable_and_ran: usize,
    unusable_and_blocked: usize,
    /// Called usable, and blocked.
    missed: Vec<&'a str>,
    /// Called unusable, and ran.
    false_alarms: Vec<&'a str>,
    inconclusive: Vec<&'a str>,
    not_run: usize,
    /// For each test in those three lists.
    explanations: Vec<Explanation<'a>>,
}

#[derive(Serialize)]
struct Explanation<'a> {
    name: &'a str,
    finding: &'static str,
    cause: String,
}

impl<'a> Audit<'a> {
    fn add(&mut self, check: &Check, result: &'a TestResult) {
        let reason = result.reason.as_deref().unwrap_or_default();
        let (list, finding, cause) = match (check.verdict == Verdict::Usable, result.outcome) {
            (true, Outcome::Passed) => return self.usable_and_ran += 1,
            (false, Outcome::Blocked) => return self.unusable_and_blocked += 1,
            (true, Outcome::Blocked) => (
                &mut self.missed,
                "missed",
                format!("the new model allows it, but it blocked at {reason}"),
            ),
            (false, Outcome::Passed) => {
                let causes: Vec<String> = check.causes.iter().map(ToString::to_string).collect();
                let cause = format!("it ran, although by the new model {}", causes.join("; "));
                (&mut self.false_alarms, "false alarm", cause)
            }
            (_, outcome) => {
                (&mut self.inconclusive, "inconclusive", format!("{outcome} at {reason}"))
            }
        };
        list.push(&result.name);
        self.explanations.push(Explanation { name: &result.name, finding, cause });
    }

    fn print(&self, output: Output) {
        for Explanation { name, finding, cause } in &self.explanations {
            output.line(format_args!("{finding:12}  {name}"));
            output.line(format_args!("{:14}{cause}", ""));
        }
        let (missed, false_alarms) = (self.missed.len(), self.false_alarms.len());
        output.line(format_args!("{:16}{:>8}{:>10}", "", "ran", "blocked"));
        output.line(format_args!("{:16}{:>8}{missed:>10}", "called usable", self.usable_and_ran));
        output.line(format_args!(
            "{:16}{false_alarms:>8}{:>10}",
            "called unusable", self.unusable_and_blocked
        ));
        output.line(self.summary());
    }

    fn summary(&self) -> String {
        format!(
            "the verdict agrees with the replay on {} of {}; {} inconclusive",
            self.agree,
            count(self.agree + self.missed.len() + self.false_alarms.len(), "test"),
            self.inconclusive.len()
        )
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let versions = args.versions.load()?;
    let suite = Suite::load(&args.suite)?;
    let mut live = args.app.start()?;
    live.check_suite(&suite)?;
    live.compare_environment(&versions.new, &args.versions.new);
    args.reports.check(&[live.inputs(), args.versions.inputs(suite.files())].concat())?;
    args.reports.remove_stale()?;
    let screens = [Screens::load(&args.versions.old)?, Screens::load(&args.versions.new)?];
    live.options.keeps_pictures = args.reports.has_page();
    let results = live.replay(&suite.tests);
    let ending = live.finish();
    if results.iter().all(Option::is_none) {
        return ending.map(|()| Done::Findings);
    }

    let comparison = versions.compare();
    let mut repairer = Repairer::new(&comparison);
    let mut audit = Audit::default();
    for (test, result) in suite.tests.iter().zip(&results) {
        match result {
            Some(result) => audit.add(&repairer.check(test), result),
            None => audit.not_run += 1,
        }
    }
    audit.agree = audit.usable_and_ran + audit.unusable_and_blocked;
    let results: Vec<TestResult> = results.iter().flatten().cloned().collect();
    let notice = |one: &Explanation| (one.finding, format!("{}: {}", one.name, one.cause));
    args.reports.save(&Report {
        title: format!("Audit of {}", args.suite.display()),
        summary: vec![audit.summary()],
        notices: audit.explanations.iter().map(notice).collect(),
        audit: Some([
            [audit.usable_and_ran, audit.missed.len()],
            [audit.false_alarms.len(), audit.unusable_and_blocked],
        ]),
        results: &results,
        ..changes::report(&comparison, screens.each_ref(), &suite.tests)
    })?;
    audit.print(output);
    output.json(|| &audit);
    let disagrees = !audit.missed.is_empty() || !audit.false_alarms.is_empty();
    // An audit in which every test is inconclusive has shown nothing.
    ending.map(|()| Done::with_findings(disagrees || audit.agree == 0))
}
