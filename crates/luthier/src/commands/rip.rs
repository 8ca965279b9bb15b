//! `luthier rip`

use std::path::{Path, PathBuf};

use luthier_drive::Part;
use luthier_model::text::{count, suggestion};
use luthier_model::{FileError, Graph, files};
use luthier_report::Report;
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::live::{self, AppArgs, RipArgs};
use crate::output::{Output, note};
use crate::reports::ReportArgs;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("part").requires("merge"))]
pub struct Args {
    /// The model to write
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    #[command(flatten)]
    rip: RipArgs,
    /// Rip only one window or state, and take the rest from this model
    #[arg(long, value_name = "MODEL", requires = "part")]
    merge: Option<PathBuf>,
    /// With --merge, the window to rip again
    #[arg(long, value_name = "NAME", group = "part")]
    window: Option<String>,
    /// With --merge, the initial state to rip again
    #[arg(long, value_name = "NAME", group = "part")]
    state: Option<String>,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let merge = args.merge.as_deref().map(|path| base(path, &args)).transpose()?;
    let mut live = args.app.start()?;
    files::check_output(&args.output, &live.inputs())?;
    args.reports.check(
        &[live.inputs(), vec![&args.output], args.merge.as_deref().into_iter().collect()].concat(),
    )?;
    if let Some(((base, _), path)) = merge.as_ref().zip(args.merge.as_ref()) {
        live.check_model(base, path)?;
    }
    let ripped = live.rip(args.rip.budget(), merge)?;
    let was_cut_short = live.has_stopped();
    let ending = live.finish();
    if let Some(ripped) = ripped {
        let (graph, model) = (&ripped.graph, ripped.graph.model());
        let file = if was_cut_short { place_for_partial(&args.output) } else { args.output };
        ripped.save(&file)?;
        let notice = |(reason, ids): (String, Vec<&str>)| {
            ("rip", format!("{reason} ({}, such as {})", count(ids.len(), "event"), ids[0]))
        };
        args.reports.save(&Report {
            title: format!("Model {}", file.display()),
            summary: vec![live::rip_summary(graph)],
            notices: live::setbacks(graph).into_iter().map(notice).collect(),
            atlas: Some(ripped.atlas()),
            ..Report::default()
        })?;
        live::print_setbacks(graph, output);
        output.line(live::rip_summary(graph));
        output.line(format_args!("wrote {}", file.display()));
        output.json(|| {
            json!({
                "model": file.to_string_lossy(),
                "windows": model.windows.len(),
                "events": model.events.len(),
                "edges": graph.edge_count(),
                "incomplete": model.incomplete,
                "unexplored": model.unexplored,
            })
        });
    }
    ending.map(|()| Done::NothingToReport)
}

/// What Ctrl-C or a failed launch has cut short must not replace an earlier model.
fn place_for_partial(output: &Path) -> PathBuf {
    if !output.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        return output.to_owned();
    }
    note(format_args!("the rip was cut short, so {} is left as it was", output.display()));
    output.with_extension("partial.json")
}

fn base(path: &Path, args: &Args) -> Result<(Graph, Part), FileError> {
    let graph = Graph::load(path)?;
    live::require_ripped(&graph, path, "nothing can be merged into it")?;
    match &args.window {
        Some(name) if graph.way_to_window(name).is_none() => {
            let hint = suggestion(name, graph.model().windows.keys().map(String::as_str));
            Err(FileError::new(path, format!("knows no way to a window \"{name}\"{hint}")))
        }
        Some(name) => Ok((graph, Part::Window(name.clone()))),
        None => Ok((graph, Part::State(args.state.clone().unwrap_or_default()))),
    }
}
