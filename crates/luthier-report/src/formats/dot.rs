//! The event-flow graph for Graphviz.

use std::io::{self, Write};

use indexmap::{IndexMap, IndexSet};
use luthier_model::text::printable;
use luthier_model::{DEFAULT_STATE, EventIx, Graph, Kind};

/// Graphviz reads both backslash escapes and entities in a label.
fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    )
}

/// Writes `events` and the edges among them, with a cluster for each window.
pub fn write_dot(out: &mut dyn Write, graph: &Graph, events: &IndexSet<EventIx>) -> io::Result<()> {
    let mut windows = IndexMap::<Option<&str>, Vec<EventIx>>::new();
    for &event in events {
        windows.entry(graph.events()[event].window.as_deref()).or_default().push(event);
    }
    writeln!(out, "digraph events {{\n  rankdir=LR;")?;
    for (number, (window, members)) in windows.iter().enumerate() {
        match window {
            Some(name) => {
                writeln!(out, "  subgraph cluster_{number} {{\n    label={};", quoted(name))?
            }
            None => writeln!(out, "  {{")?,
        }
        for &ix in members {
            let event = &graph.events()[ix];
            let shape = match event.kind {
                Kind::Acts => "ellipse",
                Kind::Reveals | Kind::Opens => "box",
                Kind::Closes | Kind::Exits => "octagon",
            };
            let borders =
                1 + usize::from(graph.starts(DEFAULT_STATE).is_some_and(|starts| starts[ix]));
            writeln!(
                out,
                "    e{ix} [label={}, shape={shape}, peripheries={borders}];",
                quoted(&event.id)
            )?;
        }
        writeln!(out, "  }}")?;
    }
    for &from in events {
        let mut followers = graph.follows(from).ones().filter(|to| events.contains(to));
        followers.try_for_each(|to| writeln!(out, "  e{from} -> e{to};"))?;
    }
    writeln!(out, "}}")
}
