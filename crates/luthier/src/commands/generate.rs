//! `luthier generate`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_plan::Cover;
use luthier_report::Output;
use luthier_workflow::{Done, Failure, generate};

use crate::args::{AppArgs, MODEL_HELP};
use crate::launch::block_on;

const SEQUENCE_LENGTH: usize = 2;
const WALK_LENGTH: usize = 20;
const TOUR_LENGTH: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = MODEL_HELP)]
    model: PathBuf,
    /// The suite to write; as TOML or as a JUnit class if its name ends in .toml or .java
    #[arg(short, long, value_name = "SUITE")]
    output: PathBuf,
    /// Replace that file even if it holds tests that were written or recorded
    #[arg(long)]
    force: bool,
    /// What the tests must cover
    #[arg(long, value_enum, default_value_t = Strategy::Events)]
    cover: Strategy,
    /// The events in each sequence [default: 2] or walk [default: 20]
    #[arg(long, value_name = "N")]
    length: Option<NonZeroUsize>,
    /// Write no test with more steps [default with --tours: 100]
    #[arg(long, value_name = "N")]
    max_length: Option<NonZeroUsize>,
    /// Write few long tests, each of which covers as much as it can in one launch
    #[arg(long)]
    tours: bool,
    /// Write at most this many tests, as a sample from the whole model
    #[arg(long, value_name = "N")]
    max_tests: Option<NonZeroUsize>,
    /// Take the targets in the random order that this number gives [default with --max-tests: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep only the tests that run to their end on the app
    #[arg(long)]
    verify: bool,
    /// Run each test twice on the app, and have it expect what its last step did both times
    #[arg(long)]
    expect: bool,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Strategy {
    /// Every event
    Events,
    /// Every pair of events of which one may follow the other
    Edges,
    /// Every event, and every pair of events that act on the app, with the steps that reach them
    Smoke,
    /// Every legal sequence of --length events that act, with the steps that reach them
    Sequences,
    /// Random walks of --length events
    Walks,
}

impl Args {
    fn strategy(&self) -> Result<generate::Strategy, &'static str> {
        let length = self.length.map(NonZeroUsize::get);
        let cover = match self.cover {
            Strategy::Events => Cover::Events,
            Strategy::Edges => Cover::Edges,
            Strategy::Smoke => Cover::Smoke,
            _ if self.tours => return Err("--tours goes with --cover events, edges or smoke"),
            Strategy::Sequences => {
                let length = length.unwrap_or(SEQUENCE_LENGTH);
                return Ok(generate::Strategy::Sequences { length });
            }
            Strategy::Walks if self.max_tests.is_none() => {
                return Err("random walks never run out; say how many with --max-tests");
            }
            Strategy::Walks => {
                return Ok(generate::Strategy::Walks { length: length.unwrap_or(WALK_LENGTH) });
            }
        };
        if length.is_some() {
            return Err("--length goes with --cover sequences or walks; else use --max-length");
        }
        Ok(generate::Strategy::Cover { cover, tours: self.tours })
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    args.app.refuse_unless(args.verify || args.expect)?;
    let usual_longest = if args.tours { TOUR_LENGTH } else { usize::MAX };
    let job = generate::Job {
        strategy: args.strategy().map_err(|message| Failure::Usage(message.into()))?,
        model: args.model,
        output: args.output,
        force: args.force,
        longest: args.max_length.map_or(usual_longest, NonZeroUsize::get),
        most_tests: args.max_tests.map_or(usize::MAX, NonZeroUsize::get),
        seed: args.seed.or(args.max_tests.map(|_| 0)),
        verify: args.verify,
        expects: args.expect,
    };
    let stream = output.stream();
    block_on(generate::run(&job, || args.app.bench(&stream), &stream))
}
