//! Takes a fresh app through the steps of a test.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

use luthier_model::text::fill_in;
use luthier_model::{Step, Test};
use tokio::time::{Instant, sleep};

use crate::rip::explore::{Notes, Visit, VisitError};
use crate::rip::probe::Report;
use crate::rip::scheduler::Shared;
use crate::rip::walk::{Leg, Lesson, Obstacle, Walk};
use crate::rip::{Guide, RipOptions};
use crate::screen::Unavailable;
use crate::warm_launches::Process;
use crate::{App, Contents, Halt, Haste, LaunchError, Launcher};

const FIRST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// What the tests that were followed earlier have found out for the later ones.
pub struct Learnt {
    pub lessons: HashMap<Obstacle, Lesson>,
    /// One test has sat out the block timeout at each of these, so no other needs to.
    pub waited_out: RefCell<HashSet<Obstacle>>,
}

/// The walk ends here.
pub(super) struct Ended;

impl From<VisitError> for Ended {
    fn from(_: VisitError) -> Self {
        Self
    }
}

impl From<Halt> for Ended {
    fn from(_: Halt) -> Self {
        Self
    }
}

/// A step was performed, or else why it is not available.
pub(super) type Attempt = Result<(), Unavailable>;

pub(super) struct Follower<'a, 'r, L: Launcher> {
    pub shared: &'a Shared<'r, L>,
    pub options: &'r RipOptions,
    pub learnt: &'a Learnt,
    pub visit: &'a mut Visit<L::App>,
    pub notes: Notes<'a, 'r>,
    pub walk: Walk,
    pub captured: HashMap<String, String>,
    /// An expectation was waited for since the last step.
    pub has_waited: bool,
}

/// Follows the test at a position of the suite. There is no walk if the rip was stopped first.
pub async fn follow<L: Launcher>(
    shared: &Shared<'_, L>,
    test: usize,
    learnt: &Learnt,
) -> (Option<Walk>, Report) {
    let mut report = shared.planner.borrow().empty_report();
    loop {
        let harmful_menus = |report: &Report| report.harmless.values().filter(|&&is| !is).count();
        let known = harmful_menus(&report);
        let mut visit = None;
        let work = launch_and_walk(shared, test, learnt, &mut visit, &mut report);
        let walk = shared.abort.unless_requested(work).await;
        if let Some(visit) = visit {
            visit.session.app.close().await;
        }
        match walk {
            // A look into a menu has spoilt the app. The next launch leaves that menu alone.
            Some(Ok(_)) if harmful_menus(&report) > known => {}
            Some(Ok(walk)) => return (walk, report),
            Some(Err(error)) => {
                shared.abort.request();
                return (None, Report { failure: Some(error), ..report });
            }
            None => return (None, report),
        }
    }
}

async fn launch_and_walk<L: Launcher>(
    shared: &Shared<'_, L>,
    position: usize,
    learnt: &Learnt,
    slot: &mut Option<Visit<L::App>>,
    report: &mut Report,
) -> Result<Option<Walk>, LaunchError> {
    let options = shared.planner.borrow().options;
    let test = &options.follow[position];
    let start = (test.state(), &test.settings().files);
    let visit = Visit::launch(shared, start, Process::Fresh, slot, report).await?;
    visit.session.haste = Haste::UntilAnyControl;
    visit.watches_for_gauges = false;
    if test.expectations().next().is_some() {
        visit.session.contents = Contents::FirstRows;
        if visit.session.look().await.is_err() {
            return Ok(None);
        }
    }
    let mut notes = Notes { report, planner: &shared.planner, screens: &shared.screens };
    if visit.observe(&mut notes).await.is_err() {
        return Ok(None);
    }
    let walk = Walk {
        test: position,
        start: Rc::clone(&visit.view),
        legs: Vec::new(),
        gone: Vec::new(),
        trouble: None,
        stuck_at: None,
    };
    let captured = HashMap::new();
    let mut follower =
        Follower { shared, options, learnt, visit, notes, walk, captured, has_waited: false };
    // Wherever it ends, the steps up to there were seen.
    let _ = follower.all_steps(test).await;
    let _ = follower.tell_gauges_from_changes().await;
    Ok(Some(follower.walk))
}

impl<'r, L: Launcher> Follower<'_, 'r, L> {
    pub fn guide(&self) -> &'r dyn Guide {
        &*self.options.earlier.guide
    }

    async fn all_steps(&mut self, test: &Test) -> Result<(), Ended> {
        self.await_expectations(&test.at_start).await?;
        for (number, step) in (1..).zip(&test.steps) {
            let is_left_out = step.is_optional() && !self.is_due(step).await?;
            self.visit
                .session
                .app
                .allow_silence(step.timeout.map(|own| own.duration()).unwrap_or_default());
            if !is_left_out && let Err(why) = self.perform(step).await? {
                self.get_past(number, step, why).await?;
            }
            self.await_expectations(&step.then).await?;
        }
        self.visit.session.finish_job().await?;
        if self.visit.session.app.outwait_long_jobs().await? {
            self.catch_up().await?;
        }
        Ok(())
    }

    /// A pause after each step, as a probe makes, would cost more than the test itself.
    async fn tell_gauges_from_changes(&mut self) -> Result<(), Halt> {
        let changes = self.walk.legs.iter().flat_map(|leg| &leg.transition.changes);
        let is_in_doubt = |change: &&_| !self.options.earlier.knows_as_steady(change);
        let changes: Vec<_> = changes.filter(is_in_doubt).cloned().collect();
        let watched = self.visit.watch_for_gauges(&changes, &mut self.notes).await;
        // What has gone out of sight since has not shown that it stands still.
        self.notes.report.gauges.retain(|_, is_gauge| *is_gauge);
        watched
    }

    pub fn fill(&self, text: &str) -> String {
        fill_in(text, |name| self.captured.get(name).map(String::as_str))
    }

    /// Performs a step if its event is available now.
    pub async fn perform(&mut self, step: &Step) -> Result<Attempt, Ended> {
        let id = match self.visit.identify(&self.fill(&step.event), &mut self.notes).await? {
            Ok(id) => id,
            Err(why) => return Ok(Err(why)),
        };
        let value = step.value().map(str::to_owned);
        let filled = step.redirected(&*id, value.as_deref().map(|value| self.fill(value)));
        let rows = if value.is_some() { self.rows(&filled).await? } else { Vec::new() };
        let transition = match self.visit.perform(&filled, &mut self.notes).await {
            Err(VisitError::Unavailable(why)) => return Ok(Err(Unavailable::Refused(why))),
            performed => performed?,
        };
        let goes_on = transition.after.is_some() && transition.fault.is_none();
        let written = Some(step.event.clone()).filter(|written| **written != *id);
        let is_late = std::mem::take(&mut self.has_waited);
        self.walk.legs.push(Leg { transition, written, value, replaces: None, rows, is_late });
        if goes_on { Ok(Ok(())) } else { Err(Ended) }
    }

    /// Tries a step again after each look at the screen, for as long as `patience`.
    pub async fn persist(&mut self, step: &Step, patience: Duration) -> Result<Attempt, Ended> {
        let (began, mut pause) = (Instant::now(), FIRST_PAUSE);
        loop {
            sleep(pause).await;
            pause = (2 * pause).min(LONGEST_PAUSE);
            self.catch_up().await?;
            self.has_waited = true;
            let attempt = self.perform(step).await?;
            self.has_waited = false;
            if attempt.is_ok() || began.elapsed() >= patience {
                return Ok(attempt);
            }
        }
    }

    /// Looks again, and puts what has happened meanwhile down to the last step.
    pub async fn catch_up(&mut self) -> Result<(), Ended> {
        self.visit.session.settle().await?;
        match self.walk.legs.last_mut() {
            Some(Leg { transition, .. }) => {
                self.visit.prolong(transition, &mut self.notes).await?;
                if transition.fault.is_some() { Err(Ended) } else { Ok(()) }
            }
            None => {
                self.visit.observe(&mut self.notes).await?;
                self.walk.start = Rc::clone(&self.visit.view);
                Ok(())
            }
        }
    }
}
