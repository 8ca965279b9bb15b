//! `luthier import`

use std::path::{Path, PathBuf};

use luthier_guitar::{Configuration, Import, Tests};
use luthier_model::text::count;
use luthier_model::{Suite, files};
use luthier_report::{Output, note};
use luthier_workflow::{Done, Failure};
use serde_json::json;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Read GUITAR's .EFG, .GUI and .tst files
    Guitar(Guitar),
}

#[derive(clap::Args)]
pub struct Guitar {
    /// The event-flow graph
    #[arg(long, value_name = "FILE")]
    efg: PathBuf,
    /// The GUI structure, from which the events get their addresses
    #[arg(long, value_name = "FILE")]
    gui: Option<PathBuf>,
    /// A folder of .tst files
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The ripper's configuration.xml, with its terminal and ignored components
    #[arg(long, value_name = "FILE")]
    configuration: Option<PathBuf>,
    /// The folder for model.json and suite.jsonl
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(Args::Guitar(args): Args, output: Output) -> Result<Done, Failure> {
    let configuration = args.configuration.as_deref().map(Configuration::load).transpose()?;
    let configuration = configuration.unwrap_or_default();
    let Import { graph, without_widget } =
        luthier_guitar::import(&args.efg, args.gui.as_deref(), &configuration)?;
    let tests = args.tests.as_deref().map(|folder| Tests::load(folder, &graph)).transpose()?;
    let [model_file, suite_file] = ["model.json", "suite.jsonl"].map(|name| args.output.join(name));
    let inputs = [Some(&*args.efg), args.gui.as_deref(), args.configuration.as_deref()];
    let inputs: Vec<&Path> = inputs.into_iter().flatten().collect();
    files::check_output(&model_file, &inputs)?;
    files::check_output(&suite_file, &inputs)?;
    graph.model().save(&model_file)?;

    if args.gui.is_none() {
        note("warning: without --gui, the events keep GUITAR's ids and cannot be replayed");
    } else if let [first, ..] = &without_widget[..] {
        note(format_args!(
            "warning: the GUI file has no widget for {}, such as {first}; are both files from one rip?",
            count(without_widget.len(), "event")
        ));
    }
    if configuration.untitled > 0 {
        let passed_over = count(configuration.untitled, "component");
        note(format_args!("warning: passed over {passed_over} with no title to go by"));
    }
    let (events, edges) = (graph.events().len(), graph.edge_count());
    let size = format!("{} and {}", count(events, "event"), count(edges, "edge"));
    output.line(format_args!("wrote {size} to {}", model_file.display()));
    if let Some(tests) = &tests {
        Suite::save(&suite_file, &tests.tests)?;
        print_tests(tests, &model_file, &suite_file, output);
    }
    output.json(|| {
        let illegal = tests.iter().flat_map(|tests| &tests.illegal);
        json!({
            "events": events,
            "edges": edges,
            "tests": tests.as_ref().map_or(0, |tests| tests.tests.len()),
            "illegal": illegal.map(|(name, why)| json!({ "name": name, "reason": why })).collect::<Vec<_>>(),
        })
    });
    Ok(Done::NothingToReport)
}

fn print_tests(tests: &Tests, model: &Path, suite: &Path, output: Output) {
    for file in &tests.passed_over {
        note(format_args!("warning: passed over {}, which is no test", file.display()));
    }
    for (name, why) in &tests.illegal {
        output.line(format_args!("never legal  {name}: {why}"));
    }
    let (model, suite) = (model.display(), suite.display());
    output.line(format_args!("wrote {} to {suite}", count(tests.tests.len(), "test")));
    output.line(format_args!(
        "to bring them to the app and run them: luthier regress {model} {suite} --jar APP.jar -o DIR"
    ));
}
