//! `luthier coverage`

use std::path::PathBuf;

use luthier_model::text::count;
use luthier_model::{Graph, Suite};
use luthier_plan::{Coverage, Gaps, Tally, Target};
use serde::Serialize;

use crate::exit::{Done, Failure};
use crate::output::{self, Output};

/// A model has tens of thousands of edges, which would bury the events in a terminal.
const MOST_EDGES_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    model: PathBuf,
    suite: PathBuf,
}

#[derive(Serialize)]
struct Report<'a> {
    events: Part<'a>,
    edges: Part<'a>,
    illegal: Vec<&'a str>,
}

#[derive(Serialize)]
struct Part<'a> {
    covered: usize,
    total: usize,
    uncovered: Vec<Ids<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Ids<'a> {
    Event(&'a str),
    Edge(&'a str, &'a str),
}

/// `3 of 4 (75%)`, rounded down so that only everything is 100%.
fn share(tally: &Tally) -> String {
    let percent = (tally.covered() * 100).checked_div(tally.total()).unwrap_or(100);
    format!("{} of {} ({percent}%)", tally.covered(), tally.total())
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let graph = Graph::load(&args.model)?;
    let suite = Suite::load(&args.suite)?;
    let Coverage { events, edges, illegal, .. } = Coverage::of(&graph, &suite.tests);

    if let Some(&(test, step)) = illegal.first() {
        output::note(format_args!(
            "warning: {} not legal in this model and counted only up to the step at fault; \
             the first is step {} of \"{}\" ({})",
            count(illegal.len(), "test"),
            step + 1,
            suite.tests[test].name,
            suite.place(test),
        ));
    }
    for target in events.uncovered() {
        output.line(format_args!("uncovered event  {}", target.describe(&graph)));
    }
    for target in edges.uncovered().take(MOST_EDGES_LISTED) {
        output.line(format_args!("uncovered edge   {}", target.describe(&graph)));
    }
    let unlisted = (edges.total() - edges.covered()).saturating_sub(MOST_EDGES_LISTED);
    if unlisted > 0 {
        output.line(format_args!("and {}, which --json lists", count(unlisted, "more edge")));
    }
    output.line(shares(&events, &edges));

    let id = |event: usize| graph.events()[event].id.as_str();
    let part = |tally: &Tally| Part {
        covered: tally.covered(),
        total: tally.total(),
        uncovered: (tally.uncovered())
            .map(|target| match target {
                Target::Event(event) => Ids::Event(id(event)),
                Target::Edge(from, to) | Target::Pair(from, to) => Ids::Edge(id(from), id(to)),
            })
            .collect(),
    };
    let report = || Report {
        events: part(&events),
        edges: part(&edges),
        illegal: illegal.iter().map(|&(test, _)| suite.tests[test].name.as_str()).collect(),
    };
    output.json(|| {
        let mut document = serde_json::json!(report());
        note_gaps(&mut document, &events);
        document
    });
    Ok(Done::NothingToReport)
}

/// Such as `events 2 of 4 (50%), edges 1 of 6 (16%); 3 more events were never enabled`.
pub fn shares(events: &Tally, edges: &Tally) -> String {
    let Gaps { never_enabled, left_alone, unexplored } = events.gaps();
    let mut line = format!("events {}, edges {}", share(events), share(edges));
    for (how_many, noun, state) in [
        (never_enabled, "more event", "never enabled"),
        (left_alone, "more event", "left alone"),
        (unexplored, "event", "not explored"),
    ] {
        if how_many > 0 {
            let verb = if how_many == 1 { "was" } else { "were" };
            line += &format!("; {} {verb} {state}", count(how_many, noun));
        }
    }
    line
}

/// Adds to a command's JSON what its tallies leave out.
pub fn note_gaps(document: &mut serde_json::Value, events: &Tally) {
    let Gaps { never_enabled, left_alone, unexplored } = events.gaps();
    document["never_enabled"] = never_enabled.into();
    document["left_alone"] = left_alone.into();
    document["unexplored"] = unexplored.into();
}

/// A tally in the JSON of a command that only mentions coverage.
pub fn counts(tally: &Tally) -> serde_json::Value {
    serde_json::json!({ "covered": tally.covered(), "total": tally.total() })
}
