//! `luthier open`

use std::path::PathBuf;
use std::time::Duration;

use luthier_inspector::Job;
use luthier_report::{Output, note};
use luthier_workflow::{Done, Failure, ModelPair};
use serde_json::json;

use crate::args::{AppArgs, CompareArgs};
use crate::config::Config;
use crate::launch::{block_on, interrupt};

/// Someone is watching, and can have a step tried again.
const BLOCK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// A file of tests or a folder of such files, which need not exist yet
    #[arg(default_value = "tests")]
    suite: PathBuf,
    /// Begin by running the test of this name
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// Also show what awaits review between these two models; no app is needed for that
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    review: Vec<PathBuf>,
    /// The port to listen on, as for an SSH tunnel [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Args { suite, name, review, port, compare, app } = args;
    let review = <[PathBuf; 2]>::try_from(review).ok();
    let review = review.map(|[old, new]| ModelPair { old, new, comparing: compare.into() });
    let has_an_app = review.is_none() || app.names_an_app()?;
    let profile = if has_an_app { app.launch()?.profile } else { Default::default() };
    let has_its_own_timeout =
        app.block_timeout.or(Config::load(app.config.as_deref())?.app.block_timeout).is_some();
    let job = Job {
        suite,
        name,
        review,
        port: port.unwrap_or(0),
        states: profile.states,
        inputs: profile.inputs,
    };

    let stream = output.stream();
    let start = || {
        let mut launch = app.launch()?;
        if !has_its_own_timeout {
            launch.options.block_timeout = BLOCK_TIMEOUT;
        }
        launch.bench(&stream)
    };
    let on_listening = |url: &str, port: u16| {
        output.line(url);
        output.json(|| json!({ "url": url }));
        note("open that in a browser; Ctrl-C ends it");
        note(format_args!(
            "from another machine, first run: ssh -L {port}:127.0.0.1:{port} THIS_MACHINE"
        ));
    };
    block_on(async {
        luthier_inspector::run(
            job,
            has_an_app.then_some(start),
            on_listening,
            &interrupt()?,
            &stream,
        )
        .await
    })
}
