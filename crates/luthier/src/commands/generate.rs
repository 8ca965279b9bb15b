//! `luthier generate`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Suite, Test, files};
use luthier_plan::{Cover, Coverage, Generator, Plan, Sequences, Walks};
use serde_json::json;

use super::coverage::{counts, note_gaps, shares};
use crate::exit::{Done, Failure};
use crate::live::{AppArgs, Live};
use crate::output::{self, Output};
use crate::replacing;

const WALK_LENGTH: usize = 20;
const TOUR_LENGTH: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    model: PathBuf,
    /// The suite to write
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
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Strategy {
    /// Every event
    Events,
    /// Every pair of events of which one may follow the other
    Edges,
    /// Every event that acts on the app, and every pair of them, with the steps that reach them
    Smoke,
    /// Every legal sequence of --length events that act, with the steps that reach them
    Sequences,
    /// Random walks of --length events
    Walks,
}

impl Args {
    fn plan<'g>(&self, graph: &'g Graph) -> Result<Box<dyn Plan + 'g>, Failure> {
        let usage = |message: &str| Err(Failure::Usage(message.into()));
        let seed = self.seed.or(self.max_tests.map(|_| 0));
        let longest = self.max_length.map(NonZeroUsize::get);
        let length = self.length.map(NonZeroUsize::get);
        let cover = match self.cover {
            Strategy::Events => Cover::Events,
            Strategy::Edges => Cover::Edges,
            Strategy::Smoke => Cover::Smoke,
            _ if self.tours => return usage("--tours goes with --cover events, edges or smoke"),
            Strategy::Sequences => {
                let (length, longest) = (length.unwrap_or(2), longest.unwrap_or(usize::MAX));
                return Ok(Box::new(Sequences::new(graph, length, longest, seed)));
            }
            Strategy::Walks if self.max_tests.is_none() => {
                return usage("random walks never run out; say how many with --max-tests");
            }
            Strategy::Walks => {
                let length = length.unwrap_or(WALK_LENGTH).min(longest.unwrap_or(usize::MAX));
                return Ok(Box::new(Walks::new(graph, length, seed.unwrap_or(0))));
            }
        };
        if length.is_some() {
            return usage("--length goes with --cover sequences or walks; else use --max-length");
        }
        let longest = longest.unwrap_or(if self.tours { TOUR_LENGTH } else { usize::MAX });
        Ok(Box::new(Generator::new(graph, cover, seed).bounded(longest, self.tours)))
    }
}

/// The suite will pass, and so hide what its left-out tests have found.
fn warn_of_faults(faults: &[&TestResult]) {
    let Some(first) = faults.first() else { return };
    output::note(format_args!(
        "warning: the app crashed or froze in {}, which the suite leaves out, such as \"{}\": {}; \
         to keep such tests, generate without --verify",
        count(faults.len(), "test"),
        first.name,
        first.reason.as_deref().unwrap_or_default()
    ));
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let graph = Graph::load(&args.model)?;
    let mut plan = args.plan(&graph)?;
    files::check_output(&args.output, &[&args.model])?;
    if !args.force {
        replacing::check(&args.output, &[])?;
    }
    let mut live = args.app.if_verifying(args.verify)?;
    let most = args.max_tests.map_or(usize::MAX, NonZeroUsize::get);
    let (tests, rejected): (Box<dyn Iterator<Item = Test>>, _) = match &mut live {
        Some(live) => {
            live.check_model(&graph, &args.model)?;
            let (passed, rejected) = live.verified(&mut *plan, most);
            (Box::new(passed.into_iter().map(|(test, _)| test)), rejected)
        }
        None => (Box::new(plan.by_ref().take(most)), Vec::new()),
    };
    let mut tests = tests.peekable();
    let ending = live.map_or(Ok(()), Live::finish);
    for (_, result) in &rejected {
        let reason = result.reason.as_deref().unwrap_or_default();
        output.line(format_args!("left out  {}: {} at {reason}", result.name, result.outcome));
    }
    let is_a_fault =
        |result: &&TestResult| matches!(result.outcome, Outcome::Crashed | Outcome::Frozen);
    let faults: Vec<&TestResult> = rejected.iter().map(|(_, r)| r).filter(is_a_fault).collect();
    warn_of_faults(&faults);
    if tests.peek().is_none() {
        ending?;
        if !rejected.is_empty() {
            let message = "has no test that runs to its end; is it a model of this app?";
            return Err(FileError::new(&args.model, message).into());
        }
        let message = "has nothing to cover that a test can reach; check its `start` and `groups`";
        return Err(FileError::new(&args.model, message).into());
    }
    let mut coverage = Coverage::of(&graph, []);
    Suite::save(&args.output, tests.inspect(|test| coverage.add(test)))?;

    if let [first, ..] = plan.unreachable() {
        output::note(format_args!(
            "warning: the model knows no way to {}, such as \"{}\"",
            count(plan.unreachable().len(), "target"),
            first.describe(&graph)
        ));
    }
    let Coverage { events, edges, tests: written, .. } = coverage;
    output.line(format_args!("wrote {} to {}", count(written, "test"), args.output.display()));
    output.line(shares(&events, &edges));
    output.json(|| {
        let mut document = json!({
            "tests": written,
            "left_out": rejected.iter().map(|(_, result)| result).collect::<Vec<_>>(),
            "events": counts(&events),
            "edges": counts(&edges),
            "crashed_or_froze": faults.iter().map(|result| &result.name).collect::<Vec<_>>(),
        });
        note_gaps(&mut document, &events);
        document
    });
    ending.map(|()| Done::NothingToReport)
}
