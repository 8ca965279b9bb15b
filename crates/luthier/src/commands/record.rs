//! `luthier record`

use std::path::{Path, PathBuf};

use luthier_drive::{Recording, TestResult};
use luthier_jvm::Program;
use luthier_model::text::count;
use luthier_model::{Address, DEFAULT_STATE, FileError, Graph, Suite, Test, files};
use serde_json::json;

use crate::exit::{Done, Failure};
use crate::live::{AppArgs, require_ripped};
use crate::output::{self, Output};

const BUILD_TOOLS: [&str; 5] = ["mvn", "mvnw", "gradle", "gradlew", "ant"];
const LOG_LINES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The suite to write; as TOML, for people to edit, if its name ends in .toml
    #[arg(short, long, value_name = "SUITE", default_value = "recorded.toml")]
    output: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// The test's name [default: the file's]
    #[arg(long, value_name = "NAME", conflicts_with = "tests")]
    name: Option<String>,
    /// The initial state to start in
    #[arg(long, value_name = "NAME", default_value = DEFAULT_STATE)]
    state: String,
    /// Add to this model, in place, the events and edges that it lacks
    #[arg(long, value_name = "MODEL")]
    extend: Option<PathBuf>,
    /// The command runs GUI tests: write a test for each of their methods [default for mvn,
    /// gradle and ant]
    #[arg(long)]
    tests: bool,
    #[command(flatten)]
    app: AppArgs,
}

fn is_build_tool(program: &Program) -> bool {
    let Program::Launcher(words) = program else { return false };
    let name = words.first().and_then(|word| Path::new(word).file_name());
    name.is_some_and(|name| BUILD_TOOLS.iter().any(|&tool| name == tool))
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    if args.output.is_file() && !args.force {
        let message = "exists; name another file with -o, or add --force to replace it";
        return Err(FileError::new(&args.output, message).into());
    }
    let model = args.extend.as_deref().map(ripped).transpose()?;
    let mut is_test_run = args.tests;
    let live = args.app.start_with(|app| {
        // A build writes to its project, and reads its settings and its cache in the user's home.
        let builds = is_build_tool(&app.program);
        is_test_run |= builds;
        (app.records, app.headed, app.keeps_home) = (true, !is_test_run, builds);
        app.sandbox &= !builds;
    })?;
    live.check_state(&args.state).map_err(Failure::Usage)?;
    let inputs = [live.inputs(), args.extend.as_deref().into_iter().collect()].concat();
    files::check_output(&args.output, &inputs)?;

    let on_start = || {
        output::note(match is_test_run {
            true => "recording until the command ends",
            false => {
                "recording; Ctrl+Shift+E expects what is under the pointer; close the app, or press Ctrl-C here, to finish"
            }
        })
    };
    let on_line = |line| output::note(format_args!("  {line}"));
    let Recording { tests, has_a_password, log, .. } =
        live.record(&args.state, is_test_run, on_start, on_line)?;
    let stem = args.output.file_stem().unwrap_or_default().to_string_lossy();
    let named = |(method, mut test): (String, Test)| {
        test.name = Some(method)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| args.name.clone().unwrap_or(stem.to_string()));
        test.state = Some(args.state.clone()).filter(|state| state != DEFAULT_STATE);
        // Closing the app is how a person says that the test is over.
        test.steps.pop_if(|step| !is_test_run && step.event == "main @close");
        test
    };
    let mut tests: Vec<Test> = tests.into_iter().map(named).collect();
    tests.retain(|test| !test.steps.is_empty() || test.expectations().next().is_some());
    if tests.is_empty() {
        let lines: Vec<&str> = log.lines().filter(|_| is_test_run).collect();
        lines[lines.len().saturating_sub(LOG_LINES)..].iter().for_each(output::note);
        output::note("nothing was done in a window, so no test was written");
        output.json(|| json!({ "tests": [] }));
        return Ok(Done::Findings);
    }
    Suite::save(&args.output, &tests)?;

    let steps = count(tests.iter().map(|test| test.steps.len()).sum(), "step");
    let file = args.output.display();
    output.line(format_args!("wrote {} with {steps} to {file}", count(tests.len(), "test")));
    if is_test_run {
        output.line("the methods' assertions are not carried over; add expectations or a baseline");
    }
    if has_a_password {
        output.line(
            "a password is not stored: replay reads it from $PASSWORD, \
             if [app] in luthier.toml has `secrets = [\"PASSWORD\"]`",
        );
    }
    if let Some((graph, path)) = model.zip(args.extend.as_deref()) {
        extend(graph, path, &tests, output)?;
    }
    output.json(|| json!({ "tests": tests }));
    Ok(Done::NothingToReport)
}

fn ripped(path: &Path) -> Result<Graph, FileError> {
    let graph = Graph::load(path)?;
    require_ripped(&graph, path, "it cannot be extended")?;
    Ok(graph)
}

fn extend(graph: Graph, path: &Path, tests: &[Test], output: Output) -> Result<(), FileError> {
    let steps = tests.iter().flat_map(|test| &test.steps);
    let lacking = steps.map(|step| &step.event).filter(|event| graph.resolve(event).is_none());
    let lacking: indexmap::IndexSet<&String> = lacking.collect();
    let mut model = graph.into_model();
    let addresses = lacking.iter().filter_map(|event| event.parse::<Address>().ok());
    addresses.for_each(|address| model.add_event(&address));
    let invalid = |why| FileError::new(path, why);
    let graph = Graph::new(model.linked().map_err(invalid)?).map_err(invalid)?;
    let passed = TestResult::default();
    let (model, edges) = luthier_drive::refine(graph, tests.iter().map(|test| (test, &passed)));
    model.linked().map_err(invalid)?.save(path)?;
    let (events, edges) = (count(lacking.len(), "event"), count(edges, "edge"));
    output.line(format_args!("added {events} to {}, and corrected {edges}", path.display()));
    Ok(())
}
