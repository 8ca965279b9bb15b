//! The conclusions of the jobs that need no app.

use luthier_model::text::count;
use luthier_repair::{Impact, Pending};
use luthier_workflow::offline::diff::MatchedIds;
use luthier_workflow::offline::{accept, check, coverage, diff, impact, review, select};
use luthier_workflow::repair::Totals;
use luthier_workflow::{CoverageFigures, generate, repair};

use super::{results, say};
use crate::output::{HeldLines, print_line};
use crate::wording;

/// A model has tens of thousands of edges, and a ranking may be as long. JSON has them all.
const MOST_LISTED: usize = 20;

pub fn accept(accept::Summary { accepted, into, is_dry_run }: &accept::Summary) {
    accepted.iter().for_each(print_line);
    let verb = if *is_dry_run { "would accept" } else { "accepted" };
    say!("{verb} {} into {}", count(accepted.len(), "item"), into.display());
}

pub fn check(summary: &check::Summary, broken_tests: &HeldLines) {
    let check::Summary { usable, repairable, unrepairable, undecided } = summary;
    broken_tests.print();
    let tests = count(usable + repairable + unrepairable, "test");
    say!("{tests}: {usable} usable, {repairable} repairable, {unrepairable} unrepairable");
    mention_the_undecided(*undecided);
}

pub fn coverage(coverage::Summary { graph, coverage, .. }: &coverage::Summary) {
    for target in coverage.events.uncovered() {
        let why = coverage.why_out_of_reach(target).map(|why| format!(" ({why})"));
        say!("uncovered event  {}{}", target.describe(graph), why.unwrap_or_default());
    }
    for target in coverage.edges.uncovered().take(MOST_LISTED) {
        say!("uncovered edge   {}", target.describe(graph));
    }
    mention_the_unlisted(coverage.edges.total() - coverage.edges.covered(), "more edge");
    print_line(wording::coverage(CoverageFigures::of(coverage)));
}

pub fn diff(summary: &diff::Summary) {
    summary.deleted.iter().for_each(|id| say!("deleted   {id}"));
    summary.unknown.iter().for_each(|id| say!("unknown   {id}"));
    summary.added.iter().for_each(|id| say!("added     {id}"));
    summary.matched.iter().for_each(|ids| print_match("matched", ids));
    summary.doubtful.iter().for_each(|ids| print_match("doubtful", ids));
    summary.dialogs.iter().for_each(|news| say!("dialog    {news}"));
    summary.behaviour.iter().for_each(|news| say!("changed   {news}"));
    for state in summary.states_changed {
        say!("changed   the initial state \"{state}\"");
    }
    say!(
        "{} deleted, {} added, {} matched under a new id; {} deleted, {} added",
        count(summary.deleted.len(), "event"),
        summary.added.len(),
        summary.matched.len(),
        count(summary.edges_deleted, "edge"),
        summary.edges_added,
    );
    if !summary.unknown.is_empty() {
        say!("what is unknown lies where the new rip did not go, and may still be there");
    }
    if !summary.doubtful.is_empty() {
        say!("doubtful matches are not applied; to decide them, run: luthier review OLD NEW");
    }
}

pub fn print_match(heading: &str, MatchedIds { old, new, confidence, evidence }: &MatchedIds) {
    say!("{heading:10}{old}  ->  {new}");
    say!("{:10}{confidence:.2}: {}", "", evidence.join(", "));
}

pub fn generate(summary: &generate::Summary) {
    say!("wrote {} to {}", count(summary.written, "test"), summary.job.output.display());
    print_line(wording::coverage(summary.coverage));
}

pub fn impact(summary: &impact::Summary) {
    match summary {
        impact::Summary::Events(all) if all.is_empty() => say!("no event depends on another"),
        impact::Summary::Events(all) => {
            say!("dominates  post-dominates  event");
            for (id, weight) in all.iter().take(MOST_LISTED) {
                say!("{:9}  {:14}  {id}", weight.dominates, weight.post_dominates);
            }
            mention_the_unlisted(all.len(), "more event");
        }
        impact::Summary::Changes(all) if all.is_empty() => say!("no change breaks a test"),
        impact::Summary::Changes(all) => {
            say!("tests  weight  change");
            for Impact { change, weight, tests } in all.iter().take(MOST_LISTED) {
                say!("{:5}  {weight:6}  {change}", tests.len());
            }
            mention_the_unlisted(all.len(), "more change");
        }
    }
}

pub fn repair(summary: &repair::Summary, broken_tests: &HeldLines) {
    summary.failures.iter().for_each(results::print);
    broken_tests.print();
    let Totals { usable, repaired, faithful, unrepaired, transformations } = summary.totals;
    say!(
        "{}: {usable} usable, {repaired} repaired ({faithful} faithfully), {unrepaired} unrepaired",
        count(summary.totals.tests(), "test")
    );
    mention_the_undecided(summary.undecided);
    if transformations != [0; 4] {
        let [first, second, third, fourth] = transformations;
        say!("uses of transformation 1: {first}, 2: {second}, 3: {third}, 4: {fourth}");
    }
    Pending::lines(&summary.pending).iter().for_each(|line| say!("to review   {line}"));
    summary.written.iter().for_each(|file| say!("wrote {}", file.display()));
}

pub fn review(review::Summary { decided, decisions_file, open, .. }: &review::Summary) {
    open.iter().for_each(|question| say!("open  {question}"));
    if *decided > 0 {
        say!("wrote {} to {}", count(*decided, "decision"), decisions_file.display());
    }
    say!("{} open", count(open.len(), "question"));
}

pub fn select(select::Summary { job, selected, total }: &select::Summary) {
    say!("wrote {} of {} to {}", selected.len(), count(*total, "test"), job.output.display());
}

fn mention_the_unlisted(all: usize, noun: &str) {
    if all > MOST_LISTED {
        say!("and {}, which --json lists", count(all - MOST_LISTED, noun));
    }
}

fn mention_the_undecided(undecided: usize) {
    if undecided > 0 {
        say!("{} undecided; repair --verify and regress ask the app", count(undecided, "verdict"));
    }
}
