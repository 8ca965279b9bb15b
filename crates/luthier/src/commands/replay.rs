//! `luthier replay`

use std::path::PathBuf;
use std::rc::Rc;

use luthier_model::FileError;
use luthier_report::Output;
use luthier_workflow::replay::{self, BaselineMode, BaselineUse, Choice};
use luthier_workflow::shards::Shard;
use luthier_workflow::{Done, Failure};

use super::pause::Prompt;
use crate::args::{AppArgs, ReportArgs, SUITE_HELP, When};
use crate::config::Seconds;
use crate::launch::block_on;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("traced").multiple(true).args(["report", "results"]))]
pub struct Args {
    #[arg(help = SUITE_HELP)]
    suite: PathBuf,
    /// Start the app again in a running JVM for each test, where it allows that
    #[arg(long, conflicts_with_all = ["jacoco", "headed"])]
    warm: bool,
    /// Run a test that did not pass up to N more times, and call it flaky if it then passes
    #[arg(long, value_name = "N", default_value_t = 0)]
    retries: usize,
    /// Show the app on your own display, one test at a time
    #[arg(long)]
    headed: bool,
    /// Stop at each failure with the app alive, to look at it, try steps and go on
    #[arg(long, conflicts_with_all = ["warm", "retries", "save_baseline"])]
    pause: bool,
    /// Pause this long before each step
    #[arg(long, value_name = "SECONDS")]
    slow: Option<Seconds>,
    /// Write each result to this file as it comes
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Keep a trace with every step's picture, also of the tests that pass
    #[arg(long, requires = "traced")]
    trace: bool,
    /// Keep the results of the same run that was cut short, and run only the rest
    #[arg(long, conflicts_with = "jacoco")]
    resume: bool,
    /// Say how much of this model the tests cover, and draw it in the report
    #[arg(long, value_name = "MODEL", conflicts_with = "refine")]
    model: Option<PathBuf>,
    /// Correct this model's edges, in place, where the replay contradicts them
    #[arg(long, value_name = "MODEL")]
    refine: Option<PathBuf>,
    /// Measure code coverage with this JaCoCo agent
    #[arg(long, value_name = "JAR")]
    jacoco: Option<PathBuf>,
    /// Where JaCoCo's data goes
    #[arg(long, value_name = "FILE", default_value = "jacoco.exec", requires = "jacoco")]
    jacoco_output: PathBuf,
    #[command(flatten)]
    choice: ChoiceArgs,
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    reports: ReportArgs,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Which tests")]
struct ChoiceArgs {
    /// Run only the tests whose name contains this; `*` stands for any text; may be repeated
    #[arg(long, value_name = "TEXT")]
    name: Vec<String>,
    /// Run only the tests with this tag; may be repeated
    #[arg(long, value_name = "TAG")]
    tag: Vec<String>,
    /// Leave out the tests that passed, and for which nothing that they depended on has changed;
    /// this file keeps what that is
    #[arg(long, value_name = "FILE", conflicts_with_all = ["save_baseline", "jacoco", "pause"])]
    affected: Option<PathBuf>,
    /// Run the I-th of N parts, counted from 1, for `luthier merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = ["save_baseline", "refine"])]
    shard: Option<Shard>,
    /// Balance the shards by these results of an earlier run
    #[arg(long, value_name = "FILE", requires = "shard")]
    timings: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Baselines")]
#[group(skip)]
#[command(group = clap::ArgGroup::new("states"))]
struct BaselineArgs {
    /// Save the GUI's states as what later runs must show; each test runs twice
    #[arg(long, value_name = "FILE", group = "states", conflicts_with = "resume")]
    save_baseline: Option<PathBuf>,
    /// Fail a test when the GUI differs from this baseline
    #[arg(long, value_name = "FILE", group = "states")]
    baseline: Option<PathBuf>,
    /// When the GUI is compared [default: windows]
    #[arg(long, value_enum, requires = "states")]
    oracle: Option<When>,
}

impl BaselineArgs {
    fn usage(self) -> Option<BaselineUse> {
        let (file, mode) = match self.save_baseline {
            Some(file) => (file, BaselineMode::Save),
            None => (self.baseline?, BaselineMode::Compare),
        };
        Some(BaselineUse { file, mode, oracle: self.oracle.unwrap_or_default().into() })
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let ChoiceArgs { name, tag, affected, shard, timings } = args.choice;
    let job = replay::Job {
        suite: args.suite,
        choice: Choice { names: name, tags: tag, shard, timings },
        baseline: args.baseline.usage(),
        affected,
        results: args.results,
        resumes: args.resume,
        refines: args.refine.is_some(),
        model: args.model.or(args.refine),
        code_coverage: args.jacoco.as_ref().map(|_| args.jacoco_output),
    };
    let stream = output.stream_with(args.reports.into());
    let start = || {
        let unreadable = |jar, error| FileError::new(jar, format!("cannot be read: {error}"));
        let jacoco = args
            .jacoco
            .as_ref()
            .map(|jar| dunce::canonicalize(jar).map_err(|e| unreadable(jar, e)));
        let jacoco = jacoco.transpose()?;
        let mut launch = args.app.launch()?;
        launch.profile.inputs.extend(jacoco.clone());
        launch.settings.jacoco = jacoco;
        launch.settings.headed = args.headed;
        launch.options.warm = args.warm;
        launch.options.traces_all = args.trace;
        launch.options.retries = args.retries;
        launch.options.pace = args.slow.map(|seconds| seconds.0).unwrap_or_default();
        if args.pause {
            launch.options.pause = Some(Rc::new(Prompt::new()));
        }
        if args.headed || args.pause {
            launch.options.jobs = 1;
            launch.options.max_apps = 1;
        }
        let digests = launch.digests();
        Ok((launch.bench(&stream)?, digests))
    };
    block_on(replay::run(&job, start, &stream))
}
