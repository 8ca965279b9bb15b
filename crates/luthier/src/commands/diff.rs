//! `luthier diff`

use luthier_model::text::count;
use luthier_repair::{Comparison, Match, News};
use serde::Serialize;
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::output::Output;
use crate::versions::VersionArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
}

/// A match, by its ids.
#[derive(Serialize)]
pub struct Pair<'a> {
    pub old: &'a str,
    pub new: &'a str,
    confidence: f64,
    evidence: &'a [&'static str],
}

impl<'a> Pair<'a> {
    pub fn all(comparison: &'a Comparison, matches: &'a [Match]) -> Vec<Self> {
        let pair = |found: &'a Match| Self {
            old: &comparison.old.events()[found.old].id,
            new: &comparison.new.events()[found.new].id,
            confidence: found.confidence,
            evidence: &found.evidence,
        };
        matches.iter().map(pair).collect()
    }

    pub fn print(&self, heading: &str, output: Output) {
        output.line(format_args!("{heading:10}{}  ->  {}", self.old, self.new));
        output.line(format_args!("{:10}{:.2}: {}", "", self.confidence, self.evidence.join(", ")));
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let versions = args.versions.load()?;
    let comparison = versions.compare();
    let diff = &comparison.diff;
    let old = |event: usize| versions.old.events()[event].id.as_str();
    let deleted: Vec<&str> = diff.deleted.ones().map(old).collect();
    let unknown: Vec<&str> = diff.unknown.ones().map(old).collect();
    let added: Vec<&str> =
        diff.added.ones().map(|e| versions.new.events()[e].id.as_str()).collect();
    let matched = Pair::all(&comparison, comparison.matched());
    let doubtful = Pair::all(&comparison, comparison.doubtful());
    let is_a_dialog = |news: &News| matches!(news, News::Dialog { .. });
    let (dialogs, behaviour): (Vec<News>, Vec<News>) =
        comparison.changed_behaviour().into_iter().partition(is_a_dialog);

    for (heading, ids) in [("deleted", &deleted), ("unknown", &unknown), ("added", &added)] {
        ids.iter().for_each(|id| output.line(format_args!("{heading:10}{id}")));
    }
    matched.iter().for_each(|pair| pair.print("matched", output));
    doubtful.iter().for_each(|pair| pair.print("doubtful", output));
    dialogs.iter().for_each(|news| output.line(format_args!("dialog    {news}")));
    behaviour.iter().for_each(|news| output.line(format_args!("changed   {news}")));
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
    if !unknown.is_empty() {
        output.line("what is unknown lies where the new rip did not go, and may still be there");
    }
    if !doubtful.is_empty() {
        output
            .line("doubtful matches are not applied; to decide them, run: luthier review OLD NEW");
    }
    output.json(|| {
        json!({
            "deleted": deleted,
            "unknown": unknown,
            "added": added,
            "matched": matched,
            "doubtful": doubtful,
            "dialogs": dialogs,
            "behaviour": behaviour,
            "edges_deleted": diff.edges_deleted,
            "edges_added": diff.edges_added,
            "states_changed": diff.states_changed,
        })
    });
    let events = deleted.len() + unknown.len() + added.len() + matched.len();
    let news = dialogs.len() + behaviour.len();
    let edges = diff.edges_deleted + diff.edges_added + diff.states_changed.len();
    Ok(Done::with_findings(events + news + edges > 0))
}
