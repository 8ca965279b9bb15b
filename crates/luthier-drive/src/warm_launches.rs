//! Starts the apps of a rip in warm processes, for as long as those behave as fresh ones do.
//!
//! Most of a launch, and half of its first steps, is spent on loading and compiling the toolkit. A
//! process that has run the app before has done that. It may also have kept something of that run,
//! so nothing that looks like trouble is believed until a fresh process has shown it too.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use luthier_model::HomeFiles;
use tokio::time::Instant;

use crate::session::Session;
use crate::traces::traces_in;
use crate::warm_starts::WarmStarts;
use crate::{App, Contents, LaunchError, Launcher, Options, Remains};

/// After so many batches that had to be made twice, the rest is made in fresh processes at once.
const MOST_TIMES_MISLED: usize = 4;

/// What an app is to be started in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Process {
    Fresh,
    /// If one can be had.
    Warm,
}

/// By default it starts only fresh ones.
#[derive(Default)]
pub struct WarmLaunches {
    is_wanted: bool,
    starts: RefCell<WarmStarts>,
    /// The exceptions and errors that fresh processes have shown or printed.
    troubles: RefCell<HashSet<String>>,
    misled: Cell<usize>,
}

impl WarmLaunches {
    pub fn new(is_wanted: bool) -> Self {
        Self { is_wanted, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.is_wanted && self.starts.borrow().given_up.is_none()
    }

    /// Fresh processes did not have a trouble on the same probes. The app may be fickle there.
    pub fn saw_only_in_a_warm_process(&self, trouble: &str) {
        self.misled.set(self.misled.get() + 1);
        tracing::debug!("only a warm process had {trouble}");
        if self.misled.get() == MOST_TIMES_MISLED {
            self.starts.borrow_mut().cannot_restart(&format!("only there it has {trouble}"));
        }
    }

    pub fn why_given_up(&self) -> Option<String> {
        self.starts.borrow().given_up.clone()
    }

    pub fn saw_in_a_fresh_process(&self, troubles: impl IntoIterator<Item = String>) {
        self.troubles.borrow_mut().extend(troubles);
    }

    pub fn is_the_apps_own(&self, trouble: &str) -> bool {
        self.troubles.borrow().contains(trouble)
    }

    pub async fn launch<L: Launcher>(
        &self,
        launcher: &L,
        (state, files): (&str, &HomeFiles),
        process: Process,
    ) -> Result<L::App, LaunchError> {
        match process == Process::Warm && self.is_on() && files.is_empty() {
            true => launcher.launch_warm(state).await,
            false => launcher.launch_with(state, files).await,
        }
    }

    /// Waits until an app that was just launched is ready. Says `false` of one in a warm process
    /// that does not start as in a fresh one, which the caller then closes.
    pub async fn start(
        &self,
        session: &mut Session<impl App>,
        (state, files): (&str, &HomeFiles),
        options: &Options,
    ) -> Result<bool, LaunchError> {
        let is_compared = session.app.is_warm() || (self.is_on() && files.is_empty());
        if !is_compared {
            return session.start(state, options).await.map(|()| true);
        }
        let began = Instant::now();
        let contents = std::mem::replace(&mut session.contents, Contents::FirstRows);
        let started = session.start(state, options).await;
        let (shown, cost) = (session.screen.state(), began.elapsed());
        session.contents = contents;
        // An app that has ended by now is found out by the next request.
        if started.is_ok() {
            let _ = session.look().await;
        }
        let troubles = troubles_at_the_start(session);
        let mut starts = self.starts.borrow_mut();
        if !session.app.is_warm() {
            started?;
            self.saw_in_a_fresh_process(troubles);
            starts.saw_fresh(state, shown);
            starts.saw_cost_of_a_fresh_start(cost);
            return Ok(true);
        }
        let verdict = match (started, troubles.iter().find(|it| !self.is_the_apps_own(it))) {
            (Err(error), _) => Err(error.message),
            (Ok(()), Some(trouble)) => Err(format!("it starts with {trouble}")),
            (Ok(()), None) => starts.check(state, &shown),
        };
        starts.saw_cost_of_a_warm_start(cost, verdict.is_ok());
        Ok(verdict.map_err(|why| starts.saw_bad_start(why)).is_ok())
    }

    /// Keeps its process for another launch, if that is of use.
    pub async fn close(&self, app: impl App) {
        if !self.is_on() {
            app.close().await;
        } else if let Err(why) = app.recycle(Remains::Refused).await {
            self.starts.borrow_mut().cannot_restart(&why);
        }
    }
}

fn troubles_at_the_start(session: &Session<impl App>) -> Vec<String> {
    let thrown = session.start_faults.iter().flat_map(|fault| traces_in(&fault.trace));
    let printed = traces_in(&session.app.whole_output().text);
    thrown.chain(printed).map(|trace| trace.exception).collect()
}
