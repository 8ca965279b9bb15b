//! The ripper: performs each event that it finds, and writes down what happened.
//!
//! The [`Planner`] decides what to try, [`explorer`] tries a batch of it in a fresh app, and
//! [`build`] turns the observations into a model. Batches are planned and their results taken in
//! one fixed order, so the model does not depend on how many run at once.

mod build;
mod catalog;
mod claims;
mod explorer;
mod options;
mod place;
mod planner;
mod probe;
mod view;
mod visit;

use std::cell::RefCell;

use futures_util::StreamExt;
use futures_util::stream::FuturesOrdered;
use luthier_model::{Model, Screens};
use tokio::sync::Semaphore;

use crate::{LaunchError, Launcher, Options, Stop};
pub use options::{Part, Pattern, RipOptions};
use planner::Planner;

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
    planner: RefCell<Planner<'a>>,
    screens: RefCell<Screens>,
    abort: Stop,
    on_probe: &'a dyn Fn(&Planner),
}

/// Rips the app until nothing is left to try or a stop is requested.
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
    let shared = Shared { launcher, options, planner, screens, abort, on_probe: &on_probe };
    let cores = Semaphore::new(options.jobs.min(options.max_apps));
    let mut batches = FuturesOrdered::new();
    let mut rip = Rip::default();
    loop {
        while let Some(batch) = next_batch(&shared, batches.len()) {
            let (shared, cores) = (&shared, &cores);
            batches.push_back(async move {
                let _core = cores.acquire().await;
                explorer::explore(shared, batch).await
            });
        }
        tokio::select! {
            biased;
            () = stop.requested(), if !shared.abort.is_requested() => shared.abort.request(),
            report = batches.next() => {
                let Some(mut report) = report else { break };
                rip.launches += report.launches;
                rip.start_fault = rip.start_fault.or(report.start_fault.take());
                rip.failure = rip.failure.or(report.failure.take());
                for (window, picture) in report.screens.0.drain(..) {
                    shared.screens.borrow_mut().0.entry(window).or_insert(picture);
                }
                shared.planner.borrow_mut().commit(report);
            }
        }
    }
    shared.planner.borrow_mut().finish();
    Rip { model: build::model(&shared.planner.borrow()), screens: shared.screens.take(), ..rip }
}

fn next_batch<L>(shared: &Shared<L>, ahead: usize) -> Option<probe::Batch> {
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
