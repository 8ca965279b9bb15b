//! The sentences that the terminal and the report files share.

use indexmap::{IndexMap, IndexSet};
use luthier_drive::{InheritanceSummary, Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{Event, Graph, Kind, Model};
use luthier_workflow::audit::{self, DiscrepancyKind};
use luthier_workflow::regress::{self, Standings};
use luthier_workflow::rip::{self, Gap};
use luthier_workflow::smoke::{self, FindingKind};
use luthier_workflow::{CoverageFigures, Share, replay};

/// Something that needs attention, after a word for its kind.
pub type Notice = (&'static str, String);

const MOST_REASONS: usize = 5;

/// Such as `12 tests: 10 passed, 2 blocked`.
pub fn outcomes(results: &[TestResult], not_run: usize) -> String {
    let mut parts = Vec::new();
    for outcome in Outcome::ALL {
        let how_many = results.iter().filter(|result| result.outcome == outcome).count();
        if how_many > 0 || outcome == Outcome::Passed {
            parts.push(match outcome {
                Outcome::ExpectedFailure => count(how_many, "expected failure"),
                _ => format!("{how_many} {outcome}"),
            });
        }
    }
    if not_run > 0 {
        parts.push(format!("{not_run} not run"));
    }
    let line = format!("{}: {}", count(results.len() + not_run, "test"), parts.join(", "));
    match results.iter().map(|result| result.refusals.len()).sum() {
        0 => line,
        refusals => format!("{line}; widgets refused {}", count(refusals, "value")),
    }
}

/// Such as `events 2 of 7 (28%), edges 1 of 6 (16%); 3 events were never enabled`.
pub fn coverage(figures: CoverageFigures) -> String {
    let mut line = format!("events {}, edges {}", share(figures.events), share(figures.edges));
    for (how_many, state) in [
        (figures.never_enabled, "never enabled"),
        (figures.left_alone, "left alone"),
        (figures.unexplored, "not explored"),
    ] {
        if how_many > 0 {
            let verb = if how_many == 1 { "was" } else { "were" };
            line += &format!("; {} {verb} {state}", count(how_many, "event"));
        }
    }
    line
}

/// `3 of 4 (75%)`, rounded down so that only everything is 100%.
fn share(Share { covered, total }: Share) -> String {
    let percent = (covered * 100).checked_div(total).unwrap_or(100);
    format!("{covered} of {total} ({percent}%)")
}

/// Such as `ripped: 2 windows, 30 events, 200 edges`.
pub fn rip(graph: &Graph) -> String {
    let Model { windows, events, incomplete, .. } = graph.model();
    format!(
        "{}: {}, {}, {}",
        if *incomplete { "incomplete rip" } else { "ripped" },
        count(windows.len(), "window"),
        count(events.len(), "event"),
        count(graph.edge_count(), "edge")
    )
}

/// Such as `3 tests ran because the method app.Editor.save has changed`, the most frequent first.
fn reasons<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>, noun: &str) -> Vec<String> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, how_many)| std::cmp::Reverse(how_many));
    let others = counts.split_off(counts.len().min(MOST_REASONS));
    let line = |(why, how_many)| format!("{} ran because {why}", count(how_many, noun));
    let mut lines = Vec::from_iter(counts.into_iter().map(line));
    if !others.is_empty() {
        let how_many = others.iter().map(|(_, how_many)| how_many).sum();
        lines.push(format!("{} ran for other reasons, which --json lists", count(how_many, noun)));
    }
    lines
}

fn inheritance(InheritanceSummary { inherited, made_because }: &InheritanceSummary) -> Vec<String> {
    let all = count(inherited + made_because.values().sum::<usize>(), "probe");
    let mut lines = vec![format!("inherited {inherited} of {all}")];
    lines.extend(reasons(made_because.iter().map(|(why, n)| (why.as_str(), *n)), "probe"));
    lines
}

/// How far a rip got with the tests that it followed and, if it was cut short, with the rest.
pub fn extent_of_a_rip(summary: &rip::Summary) -> Vec<String> {
    let mut lines = summary.inheritance.map(inheritance).unwrap_or_default();
    if let Some(suite) = summary.suite {
        let tests = suite.tests.iter().filter(|test| test.must_pass()).count();
        let as_written = tests - summary.strays().len();
        lines.push(format!("followed {as_written} of {} as written", count(tests, "test")));
    }
    let graph = &summary.ripped.graph;
    if graph.model().incomplete {
        let was_performed = |event: &&Event| event.signs.is_some() || event.only_in_tests;
        let covered = graph.events().iter().filter(was_performed).count();
        let performed = share(Share { covered, total: graph.events().len() });
        lines.push(format!("of the events that it saw, it performed {performed}"));
    }
    lines
}

/// A test's name, with its file and line if a person wrote it.
pub fn test(name: &str, place: Option<&str>) -> String {
    match place {
        Some(place) => format!("{name} ({place})"),
        None => name.to_owned(),
    }
}

pub fn tested(result: &TestResult) -> String {
    test(&result.name, result.place.as_deref())
}

/// Such as `left out the optional steps 1, 2`, if a test did.
pub fn skipped_steps(result: &TestResult) -> Option<String> {
    let numbers = Vec::from_iter(result.skipped_steps.iter().map(ToString::to_string));
    let noun = if numbers.len() == 1 { "step" } else { "steps" };
    (!numbers.is_empty()).then(|| format!("left out the optional {noun} {}", numbers.join(", ")))
}

pub fn stray(rip::Stray { name, place, reason }: &rip::Stray) -> String {
    format!("{}: {reason}", test(name, Some(place)))
}

pub fn gap(gap: Gap) -> String {
    match gap {
        Gap::Fault(fault) => format!("crashed or froze: {fault}"),
        Gap::Unexplored { reason } => format!("not explored: {reason}"),
        Gap::Sample => "sampled: each stands for many like components that show data".into(),
        Gap::NotYetEnabled => "not explored: still disabled when the rip was cut short".into(),
        Gap::NeverEnabled => {
            "not explored: never enabled; `samples` or an initial state in luthier.toml may enable it".into()
        }
    }
}

/// Such as `opens "Find"; enables 2 events`. It is empty if nothing is known.
pub fn what_it_does(event: &Event) -> String {
    let quoted = |verb: &str, names: &mut dyn Iterator<Item = &String>| {
        let names = Vec::from_iter(
            IndexSet::<_>::from_iter(names).iter().map(|name| format!("\"{name}\"")),
        );
        match &names[..] {
            [] => None,
            [_] | [_, _] => Some(format!("{verb} {}", names.join(" and "))),
            [first, rest @ ..] => Some(format!("{verb} {first} and {} more", rest.len())),
        }
    };
    let (effects, signs) = (event.effects(), event.signs.iter());
    let parts = [
        event.fault().map(|fault| format!("crashes or freezes: {fault}")),
        effects
            .clone()
            .any(|it| it.menu.is_some() && event.kind == Kind::Reveals)
            .then(|| "opens a menu".into()),
        event.tab_set.as_ref().map(|_| "shows its page".into()),
        quoted("opens", &mut event.opened().map(|opened| &opened.window)),
        quoted("closes", &mut effects.clone().flat_map(|it| &it.closes)),
        effects.clone().any(|it| it.exits).then(|| "ends the app".into()),
        quoted("enables", &mut effects.clone().flat_map(|it| &it.enables)),
        quoted("disables", &mut effects.clone().flat_map(|it| &it.disables)),
        quoted("changes", &mut signs.clone().flat_map(|it| &it.changes)),
        quoted("writes", &mut signs.flat_map(|it| &it.writes)),
        (event.disabled || event.hidden).then(|| "is not available at first".into()),
    ];
    let said = Vec::from_iter(parts.into_iter().flatten()).join("; ");
    if said.is_empty() && event.signs.is_some() { "has no effect that shows".into() } else { said }
}

pub fn replay(summary: &replay::Summary) -> Vec<String> {
    let mut ran_because = IndexMap::<&str, usize>::new();
    for why in summary.results.iter().filter_map(|result| result.ran_because.as_deref()) {
        *ran_because.entry(why).or_default() += 1;
    }
    let mut lines = reasons(ran_because, "test");
    lines.push(outcomes(&summary.results, summary.not_run));
    if let Some((_, covered)) = &summary.coverage {
        lines.push(coverage(CoverageFigures::of(covered)));
    }
    if let (Some(code), Some(file)) = (&summary.code, &summary.job.code_coverage) {
        lines.push(format!(
            "code: {} of {} JaCoCo probes hit in the {} classes that ran; wrote {}",
            code.hit,
            code.probes,
            code.classes,
            file.display()
        ));
    }
    lines
}

pub fn audit(summary: &audit::Summary) -> String {
    let inconclusive = summary.names(DiscrepancyKind::Inconclusive).len();
    format!(
        "the verdict agrees with the replay on {} of {}; {inconclusive} inconclusive",
        summary.agree(),
        count(summary.results.len() - inconclusive, "test"),
    )
}

pub fn discrepancy(kind: DiscrepancyKind) -> &'static str {
    match kind {
        DiscrepancyKind::Missed => "missed",
        DiscrepancyKind::FalseAlarm => "false alarm",
        DiscrepancyKind::Inconclusive => "inconclusive",
    }
}

pub fn regress(summary: &regress::Summary) -> Vec<String> {
    let regress::Summary { comparison, regression, .. } = summary;
    let (diff, totals) = (&comparison.diff, regression.repaired.totals());
    let Standings {
        tests,
        passed,
        repaired_and_passed,
        findings,
        retired,
        skipped,
        expected_failures,
    } = regression.tally();
    let apart = [
        (retired, format!(", {retired} retired in review")),
        (skipped, format!(", {skipped} skipped")),
        (expected_failures, format!(", {}", count(expected_failures, "expected failure"))),
    ];
    let apart: String =
        apart.into_iter().filter(|(how_many, _)| *how_many > 0).map(|(_, words)| words).collect();
    let mut lines = summary.inheritance.as_ref().map(inheritance).unwrap_or_default();
    lines.extend([
        format!(
            "events: {} removed, {} added, {} renamed or moved, {} unknown",
            diff.deleted.count_ones(..),
            diff.added.count_ones(..),
            comparison.matched().len(),
            diff.unknown.count_ones(..)
        ),
        format!(
            "suite: {} usable, {} repaired ({} faithfully), {} unrepaired, {} new",
            totals.usable,
            totals.repaired,
            totals.faithful,
            totals.unrepaired,
            regression.added.len()
        ),
        format!("replay of {}", outcomes(&summary.results, 0)),
        format!(
            "the suite's {}: {passed} passed, {repaired_and_passed} repaired and passed, {}{apart}",
            count(tests, "test"),
            count(findings, "finding")
        ),
    ]);
    lines
}

pub fn smoke(summary: &smoke::Summary) -> Vec<String> {
    vec![
        rip(&summary.model.graph),
        format!(
            "{} with {}, until {}: {}",
            count(summary.coverage.tests, "test"),
            count(summary.steps, "step"),
            match summary.job.extent {
                _ if summary.is_exhausted => "every pair was tried",
                smoke::Extent::Time(_) => "the time was up",
                smoke::Extent::Steps(_) => "the search was over",
            },
            coverage(CoverageFigures::of(&summary.coverage))
        ),
        format!(
            "kept {} that reached new code or events",
            count(summary.suite.len(), "passing test")
        ),
        format!("found {}", count(summary.of_kind(FindingKind::New).count(), "new fault")),
    ]
}

/// The findings of a smoke test that are not new.
pub fn other_findings(summary: &smoke::Summary) -> Vec<Notice> {
    let kinds = FindingKind::ALL.into_iter().filter(|&kind| kind != FindingKind::New);
    let findings = kinds.flat_map(|kind| summary.of_kind(kind));
    findings.map(|one| (one.kind.list(), format!("{}: {}", one.test.name, one.cause))).collect()
}
