//! `luthier coverage`

use std::path::PathBuf;

use luthier_model::text::count;
use luthier_model::{Graph, Suite};
use luthier_plan::{Coverage, Tally, Target};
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
    output.json(|| Report {
        events: part(&events),
        edges: part(&edges),
        illegal: illegal.iter().map(|&(test, _)| suite.tests[test].name.as_str()).collect(),
    });
    Ok(Done::NothingToReport)
}

/// Such as `events 2 of 4 (50%), edges 1 of 6 (16%)`.
pub fn shares(events: &Tally, edges: &Tally) -> String {
    format!("events {}, edges {}", share(events), share(edges))
}

/// A tally in the JSON of a command that only mentions coverage.
pub fn counts(tally: &Tally) -> serde_json::Value {
    serde_json::json!({ "covered": tally.covered(), "total": tally.total() })
}
