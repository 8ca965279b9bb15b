//! `luthier diff`

use luthier_model::text::count;
use luthier_repair::Match;
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::output::Output;
use crate::versions::VersionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let versions = args.versions.load()?;
    let comparison = versions.compare();
    let (diff, matched) = (&comparison.diff, comparison.matched());
    let old = |event: usize| versions.old.events()[event].id.as_str();
    let new = |event: usize| versions.new.events()[event].id.as_str();
    let deleted: Vec<&str> = diff.deleted.ones().map(old).collect();
    let added: Vec<&str> = diff.added.ones().map(new).collect();

    deleted.iter().for_each(|id| output.line(format_args!("deleted   {id}")));
    added.iter().for_each(|id| output.line(format_args!("added     {id}")));
    for found in matched {
        output.line(format_args!("matched   {}  ->  {}", old(found.old), new(found.new)));
        output.line(format_args!(
            "          {:.2}: {}",
            found.confidence,
            found.evidence.join(", ")
        ));
    }
    for state in &diff.states_changed {
        output.line(format_args!("changed   the initial state \"{state}\""));
    }
    output.line(format_args!(
        "{} deleted, {} added, {} matched under a new id; {} deleted, {} added",
        count(deleted.len(), "event"),
        added.len(),
        matched.len(),
        count(diff.edges_deleted, "edge"),
        diff.edges_added,
    ));

    let pair = |found: &Match| {
        json!({
            "old": old(found.old),
            "new": new(found.new),
            "confidence": found.confidence,
            "evidence": found.evidence,
        })
    };
    output.json(|| {
        json!({
            "deleted": deleted,
            "added": added,
            "matched": matched.iter().map(pair).collect::<Vec<_>>(),
            "edges_deleted": diff.edges_deleted,
            "edges_added": diff.edges_added,
            "states_changed": diff.states_changed,
        })
    });
    let events = deleted.len() + added.len() + matched.len();
    let edges = diff.edges_deleted + diff.edges_added + diff.states_changed.len();
    Ok(Done::with_findings(events + edges > 0))
}
