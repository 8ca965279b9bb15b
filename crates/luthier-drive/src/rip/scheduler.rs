//! Hands the planner's probes to explorers in batches, and their reports back to the planner.
//!
//! The size of a batch depends on what is waiting and not on the number of jobs, and reports are
//! taken in the order of their batches. So with no budget, the model does not depend on how many
//! run at once.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures_util::StreamExt;
use futures_util::stream::FuturesOrdered;
use luthier_model::Screens;
use tokio::sync::Semaphore;

use super::plan::Planner;
use super::probe::{Batch, Report};
use super::{Earlier, Inheritance, Rip, explore};
use crate::warm_launches::WarmLaunches;
use crate::{Launcher, Options, Stop};

/// A batch costs a launch, and a long one strays far from a fresh app.
const LARGEST_BATCH: usize = 80;
const SMALLEST_BATCH: usize = 10;
const MOST_BATCHES_AHEAD: usize = 16;
/// What is waiting is shared among so many, so that a core which finishes early has another to take.
const FEWEST_BATCHES_AHEAD: usize = 3;
/// Under a budget few probes are handed out early, so that more promising ones can overtake them.
const LARGEST_BUDGETED_BATCH: usize = 40;

/// What the batches of one rip share.
pub struct Shared<'a, L> {
    pub launcher: &'a L,
    pub options: &'a Options,
    pub earlier: &'a Earlier,
    pub inheritance: Option<&'a Inheritance>,
    pub warm: Rc<WarmLaunches>,
    pub planner: RefCell<Planner<'a>>,
    pub screens: RefCell<Screens>,
    /// Ends the batches that are running.
    pub abort: Stop,
    pub on_probe: &'a dyn Fn(&Planner),
}

/// Makes the probes that are queued, whatever the budget. Those that follow from them stay queued.
pub async fn run_queued<L: Launcher>(shared: &mut Shared<'_, L>, stop: &Stop, rip: &mut Rip) {
    if stop.is_requested() || rip.failure.is_some() {
        return;
    }
    let planner = shared.planner.get_mut();
    let size = planner.waiting().div_ceil(shared.options.jobs).clamp(1, LARGEST_BATCH);
    let mut batches: VecDeque<Batch> = std::iter::from_fn(|| planner.batch(size)).collect();
    shared.abort = Stop::default();
    run_batches(shared, stop.requested(), |_| batches.pop_front(), rip).await;
}

/// Runs the batches that `next` gives, which is told how many are ahead, until `end` comes.
pub async fn run_batches<L: Launcher>(
    shared: &Shared<'_, L>,
    end: impl Future,
    mut next: impl FnMut(usize) -> Option<Batch>,
    rip: &mut Rip,
) {
    let explore = |ahead| next(ahead).map(|batch| explore::explore(shared, batch));
    run_in_order(shared, end, explore, |report| take_in(report, shared, rip)).await;
}

/// Runs each launch that `next` gives once a core is free, and hands their results to `take` in the
/// order in which they were given. When `end` comes, it tells those that are running to stop.
pub async fn run_in_order<L, Launch: Future>(
    shared: &Shared<'_, L>,
    end: impl Future,
    mut next: impl FnMut(usize) -> Option<Launch>,
    mut take: impl FnMut(Launch::Output),
) {
    let cores = &Semaphore::new(shared.options.jobs.min(shared.options.max_apps));
    let mut launches = FuturesOrdered::new();
    let mut end = std::pin::pin!(end);
    loop {
        while let Some(launch) = next(launches.len()) {
            launches.push_back(async move {
                let _core = cores.acquire().await;
                launch.await
            });
        }
        tokio::select! {
            biased;
            _ = &mut end, if !shared.abort.is_requested() => shared.abort.request(),
            result = launches.next() => {
                let Some(result) = result else { break };
                take(result);
            }
        }
    }
}

pub fn take_in<L>(mut report: Report, shared: &Shared<L>, rip: &mut Rip) {
    rip.launches += report.launches;
    rip.start_fault = rip.start_fault.take().or(report.start_fault.take());
    rip.failure = rip.failure.take().or(report.failure.take());
    for (window, picture) in report.screens.0.drain(..) {
        shared.screens.borrow_mut().0.entry(window).or_insert(picture);
    }
    shared.planner.borrow_mut().commit(report);
}

/// The batch to run after the `ahead` ones that have not reported yet, if one is worth a launch.
pub fn next_batch<L>(shared: &Shared<L>, ahead: usize) -> Option<Batch> {
    let mut planner = shared.planner.borrow_mut();
    let has_a_budget = planner.options.budget.is_some();
    let most_ahead = match has_a_budget {
        true => FEWEST_BATCHES_AHEAD.max(shared.options.jobs + 1),
        false => MOST_BATCHES_AHEAD,
    };
    if shared.abort.is_requested() || ahead >= most_ahead {
        return None;
    }
    if ahead == 0 && planner.waiting() == 0 {
        planner.explore_behind_the_tests();
    }
    if ahead == 0 && planner.waiting() == 0 {
        planner.try_elsewhere();
    }
    if has_a_budget {
        planner.go_broad_first();
    }
    let waiting = planner.waiting();
    let size = if ahead < FEWEST_BATCHES_AHEAD && waiting >= ahead * SMALLEST_BATCH / 2 {
        waiting.div_ceil(FEWEST_BATCHES_AHEAD - ahead).clamp(SMALLEST_BATCH, LARGEST_BATCH)
    } else if waiting >= LARGEST_BATCH {
        LARGEST_BATCH
    } else {
        return None;
    };
    planner.batch(if has_a_budget { size.min(LARGEST_BUDGETED_BATCH) } else { size })
}
