//! The ripper: performs each event that it finds, and writes down what happened.
//!
//! [`plan`] decides what to try, [`explore`] tries a batch of it in a fresh app, and [`infer`] turns
//! the observations into a model. The [`scheduler`] runs the first two by turns. Before that,
//! [`following`] has [`follow`] perform each test of a suite, if one is given. When nothing is left to
//! try, [`deepening`] searches for more. [`inherit`] spares the launches that an earlier rip has made.
//! The other files here hold what these hand to each other.

mod catalog;
mod deepening;
mod explore;
mod follow;
mod following;
mod guide;
mod infer;
mod inherit;
mod options;
mod place_tree;
mod plan;
mod probe;
mod scheduler;
mod screen_view;
mod walk;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use luthier_model::{Model, Screens};

use crate::warm_launches::WarmLaunches;
use crate::{LaunchError, Launcher, Options, Stop};
pub(crate) use catalog::{Catalog, Facts};
use deepening::Deepening;
pub(crate) use explore::read_screen;
pub use guide::{Guide, Successor};
pub use inherit::{Inheritance, InheritanceSummary, RipLog};
pub use options::{Earlier, Part, Pattern, RipOptions};
use plan::Planner;
pub(crate) use probe::Move;
use scheduler::{Shared, next_batch, run_batches, run_queued};
pub(crate) use screen_view::{Id, View};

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

/// Follows the tests, and then rips the app until nothing is left to try, the budget has run out or
/// a stop is requested. With an `inheritance`, the launcher must keep footprints.
pub async fn rip<L: Launcher>(
    launcher: &L,
    options: &Options,
    rip_options: &RipOptions,
    inheritance: Option<&Inheritance>,
    stop: &Stop,
    on_progress: impl Fn(Progress),
) -> Rip {
    let done = Cell::new(0);
    let on_probe = |planner: &Planner| {
        done.set(done.get() + 1);
        on_progress(Progress { done: done.get(), ..planner.progress() });
    };
    let is_warm = !rip_options.needs_fresh_processes && launcher.favours_warm_processes();
    // Those of a replay are traced in another way.
    launcher.end_warm_processes().await;
    let mut shared = Shared {
        launcher,
        options,
        earlier: &rip_options.earlier,
        inheritance,
        warm: Rc::new(WarmLaunches::new(is_warm)),
        planner: RefCell::new(Planner::new(rip_options)),
        screens: RefCell::default(),
        abort: Stop::default(),
        on_probe: &on_probe,
    };
    let mut rip = Rip::default();
    following::follow_tests(&mut shared, stop, &mut rip).await;

    let budget = rip_options.budget.unwrap_or(Duration::MAX);
    let began = tokio::time::Instant::now();
    let end = || tokio::time::timeout(budget.saturating_sub(began.elapsed()), stop.requested());
    let mut deepening = Deepening::default();
    loop {
        run_batches(&shared, end(), |ahead| next_batch(&shared, ahead), &mut rip).await;
        let is_over = rip_options.is_shallow || shared.abort.is_requested();
        if is_over || !deepening.plan_more(&shared, end(), &mut rip).await {
            break;
        }
    }
    shared.planner.get_mut().finish();

    let ways = &rip_options.earlier.ways;
    if shared.planner.get_mut().cut_short && !ways.is_empty() {
        shared.planner.get_mut().plan_missing_surveys();
        run_queued(&mut shared, stop, &mut rip).await;
        shared.planner.get_mut().finish();
        let planner = shared.planner.get_mut();
        let ways = infer::ways_in_this_release(planner, ways);
        planner.plan_ways(&ways);
        run_queued(&mut shared, stop, &mut rip).await;
        shared.planner.get_mut().finish();
    }
    launcher.end_warm_processes().await;
    if let Some(why) = shared.warm.why_given_up() {
        tracing::debug!("the rip went on in fresh processes, as {why}");
    }
    Rip { model: infer::model(&shared.planner.borrow()), screens: shared.screens.take(), ..rip }
}
