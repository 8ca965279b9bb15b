//! The launches that one test takes: a warm one, a fresh one, and more if it is to be retried.

use std::time::Duration;

use luthier_model::{Settings, Test};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::Instant;

use super::{Outcome, Replayer, TestResult, run};
use crate::session::Session;
use crate::{App, Contents, LaunchError, Launcher, Options, Remains, Stop};

pub(super) struct Timed {
    pub result: TestResult,
    /// The seconds after which the start, and each step that was begun, was over.
    pub times: Vec<f64>,
}

/// A core while there is work for it, and where to get another after waiting.
pub(super) struct Core<'a> {
    pub all: &'a Semaphore,
    pub held: Option<SemaphorePermit<'a>>,
}

enum Attempt {
    Ended(Box<Timed>),
    /// It says nothing about the test.
    Void,
}

/// Only a state has every row. An expectation asks for its one cell.
fn contents_for(test: &Test, options: &Options) -> Contents {
    if options.keeps_states {
        Contents::Whole
    } else if test.expectations().next().is_some() {
        Contents::FirstRows
    } else {
        Contents::None
    }
}

/// The result of a test that passed only in its run number `runs`.
fn flaky(first: TestResult, runs: usize) -> Timed {
    let (outcome, reason) = (first.outcome, first.reason.unwrap_or_default());
    let reason = Some(format!("passed in run {runs}, and was first {outcome} at {reason}"));
    Timed { result: TestResult { outcome: Outcome::Flaky, reason, ..first }, times: Vec::new() }
}

impl<L: Launcher> Replayer<'_, L> {
    /// `None` if it was aborted.
    pub(super) async fn run(
        &self,
        test: &Test,
        abort: &Stop,
        mut core: Core<'_>,
    ) -> Option<Result<Timed, LaunchError>> {
        let Settings { files, expected_failure, .. } = test.settings();
        let mut warm =
            self.options.warm && files.is_empty() && self.warm_starts.borrow().given_up.is_none();
        let mut first_failure = None::<TestResult>;
        let (mut runs, mut is_last_chance) = (0, false);
        loop {
            // Only the first attempt is warm.
            let is_warm = std::mem::take(&mut warm);
            let timed = match self.attempt(test, is_warm, is_last_chance, abort, &mut core).await? {
                Ok(Attempt::Ended(timed)) => *timed,
                Ok(Attempt::Void) => {
                    is_last_chance = !is_warm;
                    continue;
                }
                Err(error) => return Some(Err(error)),
            };
            if let Some(why) = &expected_failure {
                return Some(Ok(Timed { result: timed.result.expected_to_fail(why), ..timed }));
            }
            runs += 1;
            if timed.result.passed() {
                return Some(Ok(first_failure.map_or(timed, |failure| flaky(failure, runs))));
            }
            if runs > self.options.retries {
                return Some(Ok(timed));
            }
            first_failure.get_or_insert(timed.result);
        }
    }

    async fn attempt(
        &self,
        test: &Test,
        warm: bool,
        is_last_chance: bool,
        abort: &Stop,
        core: &mut Core<'_>,
    ) -> Option<Result<Attempt, LaunchError>> {
        let (options, state, files) = (self.options, test.state(), test.settings().files);
        if core.held.is_none() {
            core.held = abort.unless_requested(core.all.acquire()).await?.ok();
        }
        let (began, mut time_of_the_steps) = (Instant::now(), Duration::ZERO);
        let launch = async {
            if warm {
                self.launcher.launch_warm(state).await
            } else {
                self.launcher.launch_with(state, &files).await
            }
        };
        let mut session = match abort.unless_requested(launch).await? {
            Ok(app) => Session::new(app, options),
            Err(error) => return Some(Err(error)),
        };
        let contents = contents_for(test, options);
        let work = async {
            // A warm start is compared with a fresh one.
            session.contents =
                if options.warm { contents.max(Contents::FirstRows) } else { contents };
            let started = session.start(state, options).await;
            if files.is_empty() && !self.is_as_if_fresh(&session, state, &started) {
                return Ok(Attempt::Void);
            }
            started?;
            session.contents = contents;
            let first_step = Instant::now();
            let timed = run::run(&mut session, test, options, || core.held = None).await;
            time_of_the_steps = first_step.elapsed();
            Ok(Attempt::Ended(timed.into()))
        };
        let mut ended = abort.unless_requested(work).await;
        if let Some(Ok(Attempt::Ended(timed))) = &mut ended {
            timed.result.evidence.may_be_expected &= !session.app.was_killed();
        }
        let passed = matches!(&ended, Some(Ok(Attempt::Ended(timed))) if timed.result.passed());
        // A warm JVM, or whatever killed the app, may be what failed the test.
        let was_warm = session.app.is_warm();
        let needs_a_fresh_run =
            !passed && (was_warm || (!is_last_chance && session.app.was_killed()));
        if let (true, Some(Ok(Attempt::Ended(timed)))) = (options.keeps_footprints, &mut ended) {
            timed.result.evidence.footprint = Some(session.app.footprint().await);
        }
        if !(passed && warm) {
            session.app.close().await;
        } else if let Err(why) = session.app.recycle(Remains::Tolerated).await {
            self.warm_starts.borrow_mut().cannot_restart(&why);
        }
        let (mut warm_starts, whole) = (self.warm_starts.borrow_mut(), began.elapsed());
        match (was_warm, passed) {
            (true, true) => warm_starts.saw_cost_of_a_warm_start(whole - time_of_the_steps, true),
            (true, false) => warm_starts.saw_cost_of_a_warm_start(whole, false),
            (false, true) => warm_starts.saw_cost_of_a_fresh_start(whole - time_of_the_steps),
            (false, false) => {}
        }
        ended.map(|attempt| if needs_a_fresh_run { Ok(Attempt::Void) } else { attempt })
    }

    fn is_as_if_fresh(
        &self,
        session: &Session<L::App>,
        state: &str,
        started: &Result<(), LaunchError>,
    ) -> bool {
        let mut warm_starts = self.warm_starts.borrow_mut();
        let verdict = match started {
            Ok(()) if session.app.is_warm() => warm_starts.check(state, &session.screen.state()),
            Err(error) if session.app.is_warm() => Err(error.message.clone()),
            Ok(()) if self.options.warm => {
                warm_starts.saw_fresh(state, session.screen.state());
                Ok(())
            }
            _ => Ok(()),
        };
        verdict.map_err(|why| warm_starts.saw_bad_start(why)).is_ok()
    }
}
