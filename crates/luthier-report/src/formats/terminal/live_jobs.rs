//! The conclusions of the jobs that ran the app.

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_repair::Pending;
use luthier_workflow::audit::{Discrepancy, DiscrepancyKind};
use luthier_workflow::offline::diff::MatchedIds;
use luthier_workflow::record::{Extension, Operator};
use luthier_workflow::replay::Saving;
use luthier_workflow::shards::merge;
use luthier_workflow::smoke::{Finding, FindingKind};
use luthier_workflow::{BaselineFindings, audit, record, regress, replay, rip, smoke};

use super::offline_jobs::print_match;
use super::results::{self, INDENT, WIDE_INDENT};
use super::say;
use crate::output::print_line;
use crate::{FileFormat, wording};

const MOST_EVENTS_OF_A_GAP: usize = 8;
const MOST_MASKS: usize = 20;

pub fn rip(summary: &rip::Summary) {
    for (gap, ids) in summary.gaps() {
        say!("{} ({})", wording::gap(gap), count(ids.len(), "event"));
        ids.iter().take(MOST_EVENTS_OF_A_GAP).for_each(|id| say!("  {id}"));
        if ids.len() > MOST_EVENTS_OF_A_GAP {
            say!("  and {} more", ids.len() - MOST_EVENTS_OF_A_GAP);
        }
    }
    for (reason, widgets) in summary.unoperated() {
        say!("could not operate: {reason} ({})", count(widgets.len(), "component"));
        widgets.iter().for_each(|one| say!("  {} ({})", one.widget, one.class));
    }
    for (name, way) in &summary.ripped.graph.model().ways {
        say!("found a way to {name} ({})", count(way.steps.len(), "step"));
    }
    summary.strays().iter().for_each(|stray| say!("strayed  {}", wording::stray(stray)));
    print_line(wording::rip(&summary.ripped.graph));
    wording::extent_of_a_rip(summary).iter().for_each(print_line);
    say!("wrote {}", summary.file.display());
}

pub fn replay(summary: &replay::Summary) {
    let replay::Summary { job, baseline, .. } = summary;
    print_masks(baseline);
    baseline.changes.iter().for_each(|change| say!("changed  {change}"));
    wording::replay(summary).iter().for_each(print_line);
    if let (Some(saving), Some(usage)) = (summary.saving, &job.baseline) {
        let file = usage.file.display();
        match saving {
            Saving::Saved { tests, masks } => {
                let (tests, masks) = (count(tests, "test"), count(masks, "unstable value"));
                say!("saved the states of {tests} to {file}, and masked {masks}");
            }
            Saving::NotWritten => say!("{file} was not written"),
        }
    }
    print_how_to_accept(baseline);
    if let (Some(edges), Some(model)) = (summary.corrected_edges, &job.model) {
        say!("corrected {} in {}", count(edges, "edge"), model.display());
    }
    if summary.results.iter().any(|result| result.outcome == Outcome::Blocked) {
        let suite = job.suite.display();
        say!("if the app has changed, update the suite: luthier regress MODEL {suite} -o DIR");
    }
}

pub fn merge(summary: &merge::Summary) {
    let is_news = |result: &&TestResult| !result.passed() && result.outcome != Outcome::Unaffected;
    summary.results.iter().filter(is_news).for_each(results::print);
    print_line(wording::outcomes(&summary.results, 0));
}

pub fn audit(summary: &audit::Summary) {
    for Discrepancy { name, place, kind, cause } in &summary.discrepancies {
        say!("{:12}  {}", wording::discrepancy(*kind), wording::test(name, place.as_deref()));
        say!("{WIDE_INDENT}{cause}");
    }
    let missed = summary.names(DiscrepancyKind::Missed).len();
    let false_alarms = summary.names(DiscrepancyKind::FalseAlarm).len();
    say!("{:16}{:>8}{:>10}", "", "ran", "blocked");
    say!("{:16}{:>8}{:>10}", "called usable", summary.usable_and_ran, missed);
    say!("{:16}{:>8}{:>10}", "called unusable", false_alarms, summary.unusable_and_blocked);
    print_line(wording::audit(summary));
}

pub fn regress(summary: &regress::Summary) {
    let regress::Summary { job, outputs, comparison, regression, baseline, .. } = summary;
    for result in &summary.results {
        // A difference from the baseline is listed once, among the notices.
        if !result.ran_to_its_end() || !result.refusals.is_empty() {
            results::print(result);
        }
    }
    summary.notices.iter().for_each(|notice| say!("{}  {}", notice.topic.word(), notice.text));
    print_masks(baseline);
    for ids in MatchedIds::all(comparison, comparison.doubtful()) {
        print_match("doubtful", &ids);
    }
    Pending::lines(&regression.pending).iter().for_each(|line| say!("to review  {line}"));
    wording::regress(summary).iter().for_each(print_line);

    say!("wrote the new model, suite and report to {}", job.output.display());
    summary.updated.iter().for_each(|file| say!("updated {}", file.display()));
    if job.is_in_place && !summary.updated.contains(&job.old) {
        say!("{} stays as it is until a run has no findings", job.old.display());
    }
    if summary.unrepaired > 0 {
        let tests = count(summary.unrepaired, "test");
        say!("wrote {tests} with no repair to {}", outputs.unrepaired.display());
    }
    if !regression.pending.is_empty() {
        say!(
            "to accept or reject {}, run: luthier review {} {} {}",
            count(regression.pending.len(), "change"),
            job.old.display(),
            outputs.model.display(),
            job.suite.display()
        );
    }
    print_how_to_accept(baseline);
}

pub fn smoke(summary: &smoke::Summary) {
    summary.of_kind(FindingKind::New).for_each(print_finding);
    wording::other_findings(summary).iter().for_each(|(list, text)| say!("{list:8} {text}"));
    wording::smoke(summary).iter().for_each(print_line);
    let folder = &summary.job.output;
    say!("wrote the suite to {}", summary.outputs.suite.display());
    say!("wrote the report to {}", folder.join(FileFormat::Html.usual_name()).display());
    if summary.coverage.tests == 0 {
        say!("no test was run, so nothing is known; give it a larger --budget");
    }
    if let Some(first) = summary.of_kind(FindingKind::New).next() {
        let (suite, name) = (summary.outputs.tests.display(), &first.test.name);
        say!("to see one again: luthier replay {suite} --name {name} APP");
        say!("to fail only on new ones from now on: luthier accept {}", folder.display());
    }
}

fn print_finding(Finding { cause, test, result, is_shortest, .. }: &Finding) {
    say!("{:8} {}: {cause}", result.outcome, test.name);
    if let Some(state) = &test.state {
        say!("{INDENT}in the state \"{state}\"");
    }
    for (number, step) in (1..).zip(&test.steps) {
        say!("{number:10}. {}", step.describe());
    }
    if !is_shortest {
        say!("{INDENT}the time was up before these steps were shrunk");
    }
}

pub fn record(summary: &record::Summary) {
    let record::Summary { job, tests, .. } = summary;
    if tests.is_empty() {
        return;
    }
    let steps = count(tests.iter().map(|test| test.steps.len()).sum(), "step");
    say!("wrote {} with {steps} to {}", count(tests.len(), "test"), job.output.display());
    if summary.operator == Operator::TestRun {
        say!("the methods' assertions are not carried over; add expectations or a baseline");
    }
    if summary.has_a_password {
        say!(
            "a password is not stored: replay reads it from $PASSWORD, \
             if [app] in luthier.toml has `secrets = [\"PASSWORD\"]`"
        );
    }
    if let (Some(Extension { events, edges }), Some(model)) = (summary.extension, &job.extend) {
        let (events, edges) = (count(events, "event"), count(edges, "edge"));
        say!("added {events} to {}, and corrected {edges}", model.display());
    }
}

fn print_masks(BaselineFindings { masked, .. }: &BaselineFindings) {
    masked.iter().take(MOST_MASKS).for_each(|mask| say!("masked   {mask}"));
    if masked.len() > MOST_MASKS {
        let more = count(masked.len() - MOST_MASKS, "more mask");
        say!("and {more}, which --json and the reports list");
    }
}

fn print_how_to_accept(baseline: &BaselineFindings) {
    if let Some(file) = &baseline.awaits_acceptance {
        say!("if these changes are intended, run: luthier accept {}", file.display());
    }
}
