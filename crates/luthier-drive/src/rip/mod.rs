//! The ripper: performs each event that it finds, and writes down what happened.
//!
//! [`plan`] decides what to try, [`explore`] tries a batch of it in a fresh app, and
//! [`infer`] turns the observations into a model. Batches are planned and their results taken in
//! one fixed order, so the model does not depend on how many run at once.

mod catalog;
mod explore;
mod infer;
mod options;
mod place_tree;
mod plan;
mod probe;
mod screen_view;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesOrdered;
use luthier_model::{Model, Screens};
use tokio::sync::Semaphore;

use crate::{LaunchError, Launcher, Options, Stop};
pub use options::{Earlier, Part, Pattern, RipOptions};
use plan::Planner;
use probe::Batch;

/// A batch costs a launch, and a long one strays far from a fresh app.
const LARGEST_BATCH: usize = 80;
const SMALLEST_BATCH: usize = 10;
const MOST_BATCHES_AHEAD: usize = 16;

/// How far a rip has come. The total grows as it finds more to try.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
    pub windows: usize,
    pub events: usize,
}

#[derive(Debug, Default)]
pub struct Rip {
    /// Yet to be linked. Marked incomplete if the rip was stopped or a launch failed.
    pub model: Model,
    pub screens: Screens,
    pub launches: usize,
    /// An exception that the app threw as it started.
    pub start_fault: Option<String>,
    /// The launch that ended the rip early.
    pub failure: Option<LaunchError>,
}

/// What the batches of one rip share.
struct Shared<'a, L> {
    launcher: &'a L,
    options: &'a Options,
    earlier: &'a Earlier,
    planner: RefCell<Planner<'a>>,
    screens: RefCell<Screens>,
    /// Ends the batches that are running.
    abort: Stop,
    on_probe: &'a dyn Fn(&Planner),
}

/// Rips the app until nothing is left to try, the budget has run out or a stop is requested.
pub async fn rip<L: Launcher>(
    launcher: &L,
    options: &Options,
    rip_options: &RipOptions,
    stop: &Stop,
    on_progress: impl Fn(Progress),
) -> Rip {
    let done = std::cell::Cell::new(0);
    let on_probe = |planner: &Planner| {
        done.set(done.get() + 1);
        on_progress(Progress { done: done.get(), ..planner.progress() });
    };
    let planner = RefCell::new(Planner::new(rip_options));
    let (screens, abort) = (RefCell::default(), Stop::default());
    let earlier = &rip_options.earlier;
    let mut shared =
        Shared { launcher, options, earlier, planner, screens, abort, on_probe: &on_probe };
    let mut rip = Rip::default();
    let budget = rip_options.budget.unwrap_or(Duration::MAX);
    let end = tokio::time::timeout(budget, stop.requested());
    run_batches(&shared, end, |ahead| next_batch(&shared, ahead), &mut rip).await;
    shared.planner.get_mut().finish();

    if shared.planner.get_mut().cut_short && !earlier.ways.is_empty() {
        run_beyond_the_budget(&mut shared, Planner::plan_missing_surveys, stop, &mut rip).await;
        run_beyond_the_budget(
            &mut shared,
            |planner| planner.plan_ways(&earlier.ways),
            stop,
            &mut rip,
        )
        .await;
    }
    Rip { model: infer::model(&shared.planner.borrow()), screens: shared.screens.take(), ..rip }
}

/// Makes the probes that `plan` queues, and none that follow from them.
async fn run_beyond_the_budget<'a, L: Launcher>(
    shared: &mut Shared<'a, L>,
    plan: impl FnOnce(&mut Planner<'a>),
    stop: &Stop,
    rip: &mut Rip,
) {
    if stop.is_requested() || rip.failure.is_some() {
        return;
    }
    let planner = shared.planner.get_mut();
    plan(planner);
    let size = planner.waiting().div_ceil(shared.options.jobs).clamp(1, LARGEST_BATCH);
    let mut batches: VecDeque<Batch> = std::iter::from_fn(|| planner.batch(size)).collect();
    shared.abort = Stop::default();
    run_batches(shared, stop.requested(), |_| batches.pop_front(), rip).await;
    shared.planner.get_mut().finish();
}

/// Runs the batches that `next` gives, which is told how many are ahead, until `end` comes.
async fn run_batches<L: Launcher>(
    shared: &Shared<'_, L>,
    end: impl Future,
    mut next: impl FnMut(usize) -> Option<Batch>,
    rip: &mut Rip,
) {
    let cores = &Semaphore::new(shared.options.jobs.min(shared.options.max_apps));
    let mut batches = FuturesOrdered::new();
    let mut end = std::pin::pin!(end);
    loop {
        while let Some(batch) = next(batches.len()) {
            batches.push_back(async move {
                let _core = cores.acquire().await;
                explore::explore(shared, batch).await
            });
        }
        tokio::select! {
            biased;
            _ = &mut end, if !shared.abort.is_requested() => shared.abort.request(),
            report = batches.next() => {
                let Some(mut report) = report else { break };
                rip.launches += report.launches;
                rip.start_fault = rip.start_fault.take().or(report.start_fault.take());
                rip.failure = rip.failure.take().or(report.failure.take());
                for (window, picture) in report.screens.0.drain(..) {
                    shared.screens.borrow_mut().0.entry(window).or_insert(picture);
                }
                shared.planner.borrow_mut().commit(report);
            }
        }
    }
}

fn next_batch<L>(shared: &Shared<L>, ahead: usize) -> Option<Batch> {
    let mut planner = shared.planner.borrow_mut();
    if shared.abort.is_requested() || ahead >= MOST_BATCHES_AHEAD {
        return None;
    }
    if ahead == 0 && planner.waiting() == 0 {
        planner.try_elsewhere();
    }
    let waiting = planner.waiting();
    let size = match ahead {
        // Three at a time, so that a core which finishes early has another to take.
        0..3 if waiting >= ahead * SMALLEST_BATCH / 2 => {
            waiting.div_ceil(3 - ahead).max(SMALLEST_BATCH)
        }
        _ if waiting >= LARGEST_BATCH => waiting,
        _ => return None,
    };
    planner.batch(size.min(LARGEST_BATCH))
}
