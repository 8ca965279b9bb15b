//! What a run comes to, in a sentence, and what to do next.

use std::path::Path;

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{Graph, MAIN_WINDOW, shell};
use luthier_workflow::smoke::FindingKind;
use luthier_workflow::{BaselineFindings, Conclusion, Project, regress, replay, rip, smoke};
use serde::Serialize;

use crate::wording;

#[derive(Default, Serialize)]
pub struct Verdict {
    pub sentence: String,
    /// The most urgent first.
    pub next: Vec<Advice>,
}

#[derive(Serialize)]
pub struct Advice {
    text: String,
    command: Option<String>,
}

impl Verdict {
    pub(super) fn of(conclusion: Conclusion, project: &Project) -> Option<Self> {
        let is_green = !conclusion.has_findings();
        let word = if is_green { "Passed" } else { "Not passed" };
        let app = &project.app_name;
        Some(match conclusion {
            Conclusion::Regress(summary) => of_regress(summary, is_green, project),
            Conclusion::Replay(summary) => of_replay(summary, word, app),
            Conclusion::Merge(summary) => {
                let (shards, tests) =
                    (count(summary.shards, "shard"), of_tests(&summary.results, 0));
                Self::new(format!("{word}: in {shards}, {tests}.")).about(&summary.results)
            }
            Conclusion::Audit(summary) => {
                Self::new(format!("{word}: on {app}, {}.", wording::audit(summary)))
            }
            Conclusion::Smoke(summary) => of_smoke(summary, word, app),
            Conclusion::Rip(summary) => of_rip(summary, app),
            _ => return None,
        })
    }

    fn new(sentence: String) -> Self {
        Self { sentence, next: Vec::new() }
    }

    fn advise(&mut self, text: impl Into<String>, command: Option<String>) {
        self.next.push(Advice { text: text.into(), command });
    }

    fn about(mut self, results: &[TestResult]) -> Self {
        if results.iter().any(TestResult::is_a_finding) {
            self.advise("Look at each cause below. It has the step, the screen and a command that runs the test again.", None);
        }
        self
    }

    fn advise_on(&mut self, baseline: &BaselineFindings) {
        if let Some(file) = &baseline.awaits_acceptance {
            let command = shell::command(["accept", &text(file)]);
            self.advise(
                "If the differences from the baseline are intended, accept them.",
                Some(command),
            );
        }
    }
}

fn text(path: &Path) -> String {
    path.display().to_string()
}

/// Such as `2 of 12 tests did not pass`, or `all 12 tests passed`.
fn of_tests(results: &[TestResult], not_run: usize) -> String {
    let all = count(results.len() + not_run, "test");
    let failed = results.iter().filter(|result| result.is_a_finding()).count();
    let passed = results.iter().filter(|result| result.passed()).count();
    let unfinished =
        if not_run > 0 { format!(", and {not_run} did not run") } else { String::new() };
    match (failed, passed) {
        (0, 0) if results.is_empty() => "no test was run".to_owned(),
        (0, 1) if results.len() + not_run == 1 => "the 1 test passed".to_owned(),
        (0, _) if passed == results.len() + not_run => format!("all {all} passed"),
        (0, _) => format!("{passed} of {all} passed and none failed{unfinished}"),
        _ => format!("{failed} of {all} did not pass{unfinished}"),
    }
}

fn of_the_baseline(baseline: &BaselineFindings) -> impl Iterator<Item = String> {
    let (changes, lacking) = (baseline.changes.len(), baseline.without_baseline.len());
    let changed =
        (changes > 0).then(|| format!("the baseline shows {}", count(changes, "difference")));
    changed
        .into_iter()
        .chain((lacking > 0).then(|| format!("the baseline lacks {}", count(lacking, "test"))))
}

fn of_replay(summary: &replay::Summary, word: &str, app: &str) -> Verdict {
    let mut parts = vec![of_tests(&summary.results, summary.not_run)];
    parts.extend(of_the_baseline(&summary.baseline));
    let mut verdict = Verdict::new(format!("{word}: on {app}, {}.", parts.join(", and ")))
        .about(&summary.results);
    if summary.results.iter().any(|result| result.outcome == Outcome::Blocked) {
        verdict.advise(
            "If the app has changed, `luthier regress` repairs the tests that are blocked.",
            None,
        );
    }
    verdict.advise_on(&summary.baseline);
    verdict
}

/// The two versions, by the titles of their main windows if those tell them apart.
fn versions(summary: &regress::Summary, project: &Project) -> [String; 2] {
    let title = |graph: &Graph| {
        let window = graph.model().windows.get(MAIN_WINDOW)?;
        Some(format!("\"{}\"", window.title)).filter(|_| !window.title.is_empty())
    };
    match (title(summary.comparison.old), title(summary.comparison.new)) {
        (Some(old), Some(new)) if old != new => [old, new],
        _ => [format!("the version in {}", summary.job.old.display()), project.app_name.clone()],
    }
}

fn of_regress(summary: &regress::Summary, is_green: bool, project: &Project) -> Verdict {
    let regress::Summary { job, outputs, regression, results, baseline, .. } = summary;
    let (open, repaired) = (regression.pending.len(), regression.repaired.totals().repaired);
    let mut parts = Vec::new();
    if open > 0 {
        let verb = if open == 1 { "awaits" } else { "await" };
        parts.push(format!("{} {verb} review", count(open, "change")));
    }
    let after_repairs =
        if repaired > 0 { format!(" ({repaired} repaired)") } else { String::new() };
    parts.push(of_tests(results, 0) + &after_repairs);
    parts.extend(of_the_baseline(baseline));
    let unedited = summary.source_edits.iter().filter(|edit| !edit.done).count();
    parts.extend((unedited > 0).then(|| format!("Java tests need {}", count(unedited, "edit"))));
    let ([old, new], word) = (
        versions(summary, project),
        if is_green { "Nothing broke" } else { "Not safe to release yet" },
    );
    let mut verdict =
        Verdict::new(format!("{word}: from {old} to {new}, {}.", parts.join(", and ")));

    if open > 0 {
        let mut words = vec![
            "open".into(),
            text(&job.suite),
            "--review".into(),
            text(&job.old),
            text(&outputs.model),
        ];
        words.extend(job.comparing.as_arguments());
        verdict.advise("Accept each change that is intended, reject the others, and then run `luthier regress` again.", Some(project.command(words)));
    }
    let mut verdict = verdict.about(results);
    verdict.advise_on(baseline);
    if is_green && !job.is_in_place {
        let (model, suite) = (text(&outputs.model), text(&outputs.suite));
        verdict.advise(format!("Keep `{model}` and `{suite}` for the next release."), None);
    } else if !summary.updated.is_empty() {
        let files =
            Vec::from_iter(summary.updated.iter().map(|file| format!("`{}`", file.display())));
        verdict.advise(format!("Commit what was updated: {}.", files.join(", ")), None);
    }
    verdict
}

fn of_smoke(summary: &smoke::Summary, word: &str, app: &str) -> Verdict {
    let faults = summary.of_kind(FindingKind::New).count();
    let (tests, found) = (count(summary.coverage.tests, "test"), count(faults, "new fault"));
    let mut verdict = Verdict::new(format!("{word}: on {app}, {tests} found {found}."));
    if faults > 0 {
        let command = shell::command(["accept", &text(&summary.job.output)]);
        verdict.advise("Hand each fault below to a developer. To fail only on new ones from now on, accept these.", Some(command));
    }
    verdict
}

fn of_rip(summary: &rip::Summary, app: &str) -> Verdict {
    let model = summary.ripped.graph.model();
    let (windows, events) =
        (count(model.windows.len(), "window"), count(model.events.len(), "event"));
    let extent = if model.incomplete { ", and is incomplete" } else { "" };
    let mut verdict =
        Verdict::new(format!("The model of {app} has {windows} and {events}{extent}."));
    let command = shell::command(["generate", &text(summary.file), "-o", "suite.jsonl"]);
    verdict.advise("Correct what the rip got wrong, or generate tests from it.", Some(command));
    verdict
}
