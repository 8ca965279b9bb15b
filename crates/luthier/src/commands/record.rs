//! `luthier record`

use std::path::{Path, PathBuf};

use luthier_jvm::Program;
use luthier_model::DEFAULT_STATE;
use luthier_report::Output;
use luthier_workflow::record::{self, Operator};
use luthier_workflow::{Done, Failure};

use crate::args::AppArgs;
use crate::launch::block_on;

const BUILD_TOOLS: [&str; 5] = ["mvn", "mvnw", "gradle", "gradlew", "ant"];

#[derive(clap::Args)]
pub struct Args {
    /// The suite to write; as TOML or as a JUnit class if its name ends in .toml or .java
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
    let name = words.first().and_then(|word| Path::new(word).file_stem());
    name.is_some_and(|name| BUILD_TOOLS.iter().any(|&tool| name == tool))
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Args { output: file, force, name, state, extend, tests, app } = args;
    let job = record::Job { output: file, force, name, state, extend };
    let stream = output.stream();
    let start = || {
        let mut launch = app.launch()?;
        let settings = &mut launch.settings;
        let builds = is_build_tool(&settings.program);
        let operator = if tests || builds { Operator::TestRun } else { Operator::Person };
        settings.records = true;
        settings.headed = operator == Operator::Person;
        if builds {
            // A build writes to its project, and reads its settings and cache in the user's home.
            settings.keeps_home = true;
            settings.sandbox = false;
        }
        Ok((launch.bench(&stream)?, operator))
    };
    block_on(record::run(&job, start, &stream))
}
