//! `luthier generate`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_model::text::count;
use luthier_model::{FileError, Graph, Suite, Test, files};
use luthier_plan::{Cover, Coverage, Generator, Plan};
use serde_json::json;

use super::coverage::share;
use crate::exit::{Done, Failure};
use crate::live::{AppArgs, Live};
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    model: PathBuf,
    /// The suite to write
    #[arg(short, long, value_name = "SUITE")]
    output: PathBuf,
    /// What the tests must cover
    #[arg(long, value_enum, default_value_t = Criterion::Events)]
    cover: Criterion,
    /// Write at most this many tests, as a sample from the whole model
    #[arg(long, value_name = "N")]
    max_tests: Option<NonZeroUsize>,
    /// Take the targets in the random order that this number gives [default with --max-tests: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep only the tests that run to their end on the app
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Criterion {
    /// Every event
    Events,
    /// Every pair of events of which one may follow the other
    Edges,
}

impl From<Criterion> for Cover {
    fn from(criterion: Criterion) -> Self {
        match criterion {
            Criterion::Events => Self::Events,
            Criterion::Edges => Self::Edges,
        }
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let graph = Graph::load(&args.model)?;
    files::check_output(&args.output, &[&args.model])?;
    let mut live = args.app.if_verifying(args.verify)?;
    let seed = args.seed.or(args.max_tests.map(|_| 0));
    let mut generator = Generator::new(&graph, args.cover.into(), seed);
    let most = args.max_tests.map_or(usize::MAX, NonZeroUsize::get);
    let (tests, rejected) = match &mut live {
        Some(live) => {
            live.check_model(&graph, &args.model)?;
            let (passed, rejected) = live.verified(&mut generator, most);
            (passed.into_iter().map(|(test, _)| test).collect(), rejected)
        }
        None => (generator.by_ref().take(most).collect::<Vec<Test>>(), Vec::new()),
    };
    let ending = live.map_or(Ok(()), Live::finish);
    for (_, result) in &rejected {
        let reason = result.reason.as_deref().unwrap_or_default();
        output.line(format_args!("left out  {}: {} at {reason}", result.name, result.outcome));
    }
    if tests.is_empty() {
        ending?;
        if !rejected.is_empty() {
            let message = "has no test that runs to its end; is it a model of this app?";
            return Err(FileError::new(&args.model, message).into());
        }
        let message = "has nothing to cover that a test can reach; check its `start` and `groups`";
        return Err(FileError::new(&args.model, message).into());
    }
    Suite::save(&args.output, &tests)?;

    if let [first, ..] = generator.unreachable() {
        output::note(format_args!(
            "warning: the model knows no way to {}, such as \"{}\"",
            count(generator.unreachable().len(), "target"),
            first.describe(&graph)
        ));
    }
    let Coverage { events, edges, .. } = Coverage::of(&graph, &tests);
    output.line(format_args!("wrote {} to {}", count(tests.len(), "test"), args.output.display()));
    output.line(format_args!("events {}, edges {}", share(&events), share(&edges)));
    output.json(|| {
        json!({
            "tests": tests.len(),
            "left_out": rejected.iter().map(|(_, result)| result).collect::<Vec<_>>(),
            "events": { "covered": events.covered(), "total": events.total() },
            "edges": { "covered": edges.covered(), "total": edges.total() },
        })
    });
    ending.map(|()| Done::NothingToReport)
}
