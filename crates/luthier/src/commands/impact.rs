//! `luthier impact`

use std::cmp::Reverse;
use std::path::PathBuf;

use luthier_model::text::count;
use luthier_model::{Graph, Suite};
use luthier_repair::{Impact, Weight, weights};
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::output::Output;
use crate::versions::{CompareArgs, Versions};

/// The terminal shows the top of a ranking, and JSON all of it.
const MOST_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Alone, the model whose events are ranked; with NEW and SUITE, the old model
    model: PathBuf,
    /// The model of the new version
    #[arg(requires = "suite")]
    new: Option<PathBuf>,
    suite: Option<PathBuf>,
    #[command(flatten)]
    compare: CompareArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let model = Graph::load(&args.model)?;
    let Some((new, suite)) = args.new.zip(args.suite) else {
        rank_events(&model, output);
        return Ok(Done::NothingToReport);
    };
    let versions = args.compare.versions(model, Graph::load(&new)?, args.compare.load_decisions()?);
    Ok(rank_changes(&versions, &Suite::load(&suite)?, output))
}

fn note_rest(listed: usize, noun: &str, output: Output) {
    if listed > MOST_LISTED {
        output.line(format_args!("and {}, which --json lists", count(listed - MOST_LISTED, noun)));
    }
}

fn rank_events(graph: &Graph, output: Output) {
    let ids = graph.events().iter().map(|event| event.id.as_str());
    let mut ranked: Vec<(&str, Weight)> = ids.zip(weights(graph)).collect();
    ranked.retain(|(_, weight)| weight.greater() > 0);
    ranked.sort_by_key(|(_, weight)| Reverse(weight.greater()));

    output.line(match ranked.is_empty() {
        true => "no event depends on another",
        false => "dominates  post-dominates  event",
    });
    for (id, weight) in ranked.iter().take(MOST_LISTED) {
        output.line(format_args!("{:9}  {:14}  {id}", weight.dominates, weight.post_dominates));
    }
    note_rest(ranked.len(), "more event", output);
    let entry = |(id, weight): &(&str, Weight)| json!({ "id": id, "dominates": weight.dominates, "post_dominates": weight.post_dominates });
    output.json(|| json!({ "events": ranked.iter().map(entry).collect::<Vec<_>>() }));
}

fn rank_changes(versions: &Versions, suite: &Suite, output: Output) -> Done {
    let impacts = versions.compare().impacts(&suite.tests);
    output.line(if impacts.is_empty() {
        "no change breaks a test"
    } else {
        "tests  weight  change"
    });
    for Impact { change, weight, tests } in impacts.iter().take(MOST_LISTED) {
        output.line(format_args!("{:5}  {weight:6}  {change}", tests.len()));
    }
    note_rest(impacts.len(), "more change", output);
    let entry = |Impact { change, weight, tests }: &Impact| {
        let names: Vec<&str> = tests.iter().map(|test| test.name.as_str()).collect();
        json!({ "change": change.to_string(), "weight": weight, "tests": names })
    };
    output.json(|| json!({ "changes": impacts.iter().map(entry).collect::<Vec<_>>() }));
    Done::with_findings(!impacts.is_empty())
}
