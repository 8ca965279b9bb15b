//! `luthier show`

use std::path::PathBuf;

use indexmap::{IndexMap, IndexSet};
use luthier_model::text::{count, nearest};
use luthier_model::{Event, EventIx, Graph, files};
use luthier_report::{Output, note};
use luthier_workflow::{Done, Failure};
use serde_json::json;

use crate::args::MODEL_HELP;

const SUGGESTIONS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = MODEL_HELP)]
    model: PathBuf,
    /// List only the addresses that contain this, in any letter case; `*` stands for any text
    pattern: Option<String>,
    /// Write the graph of those events for Graphviz
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
    /// Print the ways that the rip found to enable those events, as shared sequences in TOML
    #[arg(long, conflicts_with = "dot")]
    ways: bool,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let graph = Graph::load(&args.model)?;
    let wanted = args.pattern.unwrap_or_default();
    let pattern = wildmatch::WildMatch::new(&format!("*{}*", wanted.to_lowercase()));
    let fits = |text: &str| pattern.matches(&text.to_lowercase());
    if args.ways {
        return Ok(show_ways(&graph, fits, output));
    }
    let events = graph.events();
    let chosen: IndexSet<EventIx> = (0..events.len())
        .filter(|&ix| fits(&events[ix].id) || events[ix].label.as_deref().is_some_and(fits))
        .collect();
    let listed = || chosen.iter().map(|&ix| &events[ix]);
    if let Some(file) = &args.dot {
        files::check_output(file, &[&args.model])?;
        files::write_atomically(file, |out| luthier_report::write_dot(out, &graph, &chosen))?;
        output.line(format_args!("wrote {} to {}", count(chosen.len(), "event"), file.display()));
    } else {
        listed().for_each(|event| output.line(format_args!("{:8} {}", effect(event), event.id)));
    }
    if chosen.is_empty() {
        note(format_args!("no address contains \"{wanted}\""));
        for id in nearest(&wanted, events.iter().map(|event| &*event.id), SUGGESTIONS) {
            note(format_args!("  near it: {id}"));
        }
    }
    output.json(|| json!({ "events": listed().collect::<Vec<_>>() }));
    Ok(Done::with_findings(chosen.is_empty()))
}

fn show_ways(graph: &Graph, fits: impl Fn(&str) -> bool, output: Output) -> Done {
    let ways: IndexMap<_, _> = graph.model().ways.iter().filter(|(name, _)| fits(name)).collect();
    for (name, way) in &ways {
        way.as_a_sequence(name).into_iter().for_each(|line| output.line(line));
    }
    if ways.is_empty() {
        note("the model has no such way; a rip looks for one only to an event that stays disabled");
    }
    output.json(|| json!({ "ways": ways }));
    Done::with_findings(ways.is_empty())
}

fn effect(event: &Event) -> String {
    match event {
        Event { avoid: true, .. } => "avoided".into(),
        Event { disabled: true, .. } => "disabled".into(),
        Event { kind, .. } => format!("{kind:?}").to_lowercase(),
    }
}
