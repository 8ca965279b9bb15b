//! `luthier smoke`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_report::{Output, ReportFiles};
use luthier_workflow::smoke::Extent;
use luthier_workflow::{Done, Failure, smoke};

use crate::args::AppArgs;
use crate::config::Seconds;
use crate::launch::block_on;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the findings, a suite, the model and the report
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How long to search; the rip takes at most a fifth of it
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    budget: Seconds,
    /// Search for about so many steps, however long that takes; the same seed then finds the same
    #[arg(long, value_name = "N", conflicts_with = "budget")]
    steps: Option<NonZeroUsize>,
    /// Use this model, and do not rip
    #[arg(long, value_name = "MODEL")]
    model: Option<PathBuf>,
    /// Another number makes other choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The accepted faults [default: luthier-known.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    #[command(flatten)]
    app: AppArgs,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Args { output: folder, budget, steps, model, seed, known, app } = args;
    let stream = output.stream_with(ReportFiles::in_folder(&folder));
    let extent = steps.map_or(Extent::Time(budget.0), |steps| Extent::Steps(steps.get()));
    let job = smoke::Job { output: folder, extent, model, seed, known };
    block_on(smoke::run(&job, || app.bench_to_explore(&stream), &stream))
}
