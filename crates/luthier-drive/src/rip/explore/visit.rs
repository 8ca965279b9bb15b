//! One launch during a rip: performs moves and says what each changed.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use luthier_model::{Address, HomeFiles, Screens, Signs, Step, Traits};

use super::content_changes::Watcher;
use super::screen_reader::{self, Reading};
use crate::rip::plan::Planner;
use crate::rip::probe::{Move, Report, Transition};
use crate::rip::scheduler::Shared;
use crate::rip::screen_view::{Id, View};
use crate::screen::Unavailable;
use crate::session::{Session, StepError};
use crate::warm_launches::Process;
use crate::{App, Halt, Haste, LaunchError, Launcher, Options, Role};

/// Why a visit cannot go on as planned.
#[derive(Debug)]
pub enum VisitError {
    /// The event is not available, for this reason.
    Unavailable(String),
    /// The app is gone or in a state that only a new launch will mend.
    Spoilt,
}

impl From<Halt> for VisitError {
    fn from(_: Halt) -> Self {
        Self::Spoilt
    }
}

impl From<StepError> for VisitError {
    fn from(error: StepError) -> Self {
        match error {
            // The reason goes into the model, and the nearest addresses vary from rip to rip.
            StepError::Blocked(Unavailable::Missing { .. }) => {
                Self::Unavailable(Unavailable::Missing { nearest: Vec::new() }.to_string())
            }
            StepError::Blocked(why) => Self::Unavailable(why.to_string()),
            _ => Self::Spoilt,
        }
    }
}

/// What a visit writes to, and the traits and pictures that the rip has already.
pub struct Notes<'a, 'r> {
    pub report: &'a mut Report,
    pub planner: &'a RefCell<Planner<'r>>,
    pub screens: &'a RefCell<Screens>,
}

pub struct Visit<A> {
    pub session: Session<A>,
    pub view: Rc<View>,
    /// Whether it pauses after a step, to learn whether what has changed also does so by itself.
    pub watches_for_gauges: bool,
    pub(super) watcher: Watcher,
    block_timeout: Duration,
}

impl<A: App> Visit<A> {
    fn new(app: A, options: &Options) -> Self {
        let mut session = Session::new(app, options);
        session.haste = Haste::UntilAPassingControl;
        Self {
            session,
            view: Rc::default(),
            watches_for_gauges: true,
            watcher: Watcher::default(),
            block_timeout: options.block_timeout,
        }
    }

    /// Starts a fresh app. It is put into `slot` at once, so that it can be closed whatever happens.
    pub async fn launch<'v, L: Launcher<App = A>>(
        shared: &Shared<'_, L>,
        (state, files): (&str, &HomeFiles),
        mut process: Process,
        slot: &'v mut Option<Self>,
        report: &mut Report,
    ) -> Result<&'v mut Self, LaunchError> {
        let Shared { launcher, options, warm, .. } = shared;
        loop {
            let app = warm.launch(*launcher, (state, files), process).await?;
            let visit = slot.insert(Self::new(app, options));
            report.launches += 1;
            if warm.start(&mut visit.session, (state, files), options).await? {
                break;
            }
            if let Some(unlike) = slot.take() {
                unlike.session.app.close().await;
            }
            process = Process::Fresh;
        }
        let visit = slot.as_mut().expect("the loop ends with one");
        let signs = visit.signs_at_start();
        if files.is_empty() {
            report.at_start.add(&signs);
        }
        report.start_fault = visit.session.start_faults.first().map(|f| f.headline().to_owned());
        Ok(visit)
    }

    async fn read(&mut self, notes: &mut Notes<'_, '_>) -> Result<(), Halt> {
        let catalog = &mut notes.report.catalog;
        let Reading { view, new_events } = screen_reader::read(&self.session.screen, catalog);
        let last = std::mem::replace(&mut self.view, Rc::new(view));
        if !new_events.is_empty() && !self.view.relabels(&last) {
            notes.report.glimpses.push(Rc::clone(&self.view));
        }
        self.ask_for_traits(new_events, notes).await
    }

    async fn ask_for_traits(
        &mut self,
        mut events: Vec<(Id, usize)>,
        notes: &mut Notes<'_, '_>,
    ) -> Result<(), Halt> {
        events.retain(|(id, _)| notes.planner.borrow().catalog.observed_traits(id).is_none());
        for (id, node) in events {
            let Traits { fields, handlers, shortcut, code, calls, columns, .. } =
                self.session.app.traits(node).await?;
            let traits = &mut notes.report.catalog.events[&id].event.traits;
            *traits = Traits {
                fields,
                handlers,
                shortcut,
                code,
                calls,
                columns,
                ..std::mem::take(traits)
            };
        }
        Ok(())
    }

    /// The id of the event that a test's address names, if that is available now.
    pub async fn identify(
        &mut self,
        written: &str,
        notes: &mut Notes<'_, '_>,
    ) -> Result<Result<Id, Unavailable>, Halt> {
        let target = match self.session.target(written) {
            Ok(target) => target,
            Err(why) => return Ok(Err(why)),
        };
        let catalog = &mut notes.report.catalog;
        let (id, new_events) = screen_reader::enter(&self.session.screen, &target, catalog);
        self.ask_for_traits(new_events, notes).await?;
        Ok(Ok(id))
    }

    /// Takes a view. Many apps update a menu only as it opens, so those are opened first.
    pub async fn observe(&mut self, notes: &mut Notes<'_, '_>) -> Result<(), VisitError> {
        if self.session.screen.open_menu().is_none() {
            self.refresh_menus(notes).await?;
        }
        self.read(notes).await?;
        Ok(self.photograph(notes).await?)
    }

    pub fn node(&self, step: &Step) -> Option<usize> {
        let address: Address = step.event.parse().ok()?;
        Some(self.session.screen.resolve(&address).ok()?.node)
    }

    /// Selects the tabs and opens the menus that lead to a move's step.
    pub async fn open_gates(
        &mut self,
        gates: &[Step],
        notes: &mut Notes<'_, '_>,
    ) -> Result<(), VisitError> {
        let mut opened = false;
        for gate in gates {
            let nodes = &self.session.screen.nodes;
            let is_a_selected_tab = |ix: usize| nodes[ix].role == Role::Tab && nodes[ix].selected;
            if !self.node(gate).is_some_and(is_a_selected_tab) {
                self.session.attempt(gate).await?;
                opened = true;
            }
        }
        self.session.app.take_faults();
        if opened { Ok(self.read(notes).await?) } else { Ok(()) }
    }

    pub(super) fn is_a_tree_with_no_row_given(&self, step: &Step) -> bool {
        let is_a_tree = |node: usize| self.session.screen.nodes[node].role == Role::Tree;
        let selects = step.event.parse::<Address>().is_ok_and(|address| address.action.is_none());
        step.value().is_none() && selects && self.node(step).is_some_and(is_a_tree)
    }

    pub async fn choices(&mut self, step: &Step) -> Result<Vec<String>, Halt> {
        match self.node(step) {
            Some(node) => self.session.app.choices(node).await,
            None => Ok(Vec::new()),
        }
    }

    /// Performs a step whose gates are open.
    pub async fn perform(
        &mut self,
        step: &Step,
        notes: &mut Notes<'_, '_>,
    ) -> Result<Transition, VisitError> {
        let before = Rc::clone(&self.view);
        let operated = self.node(step).map(|node| self.session.screen.nodes[node].clone());
        // What has changed, been printed or been written so far is not this step's doing.
        self.watcher.changes(&self.session.screen, None);
        self.session.app.take_output();
        self.session.app.take_written_files();
        let mut changes = Vec::new();
        let done = self.attempt_watching(step, operated.as_ref(), &mut changes).await;
        let fault = self.session.new_fault().map(|fault| fault.summary());
        let mut transition = Transition {
            step: step.clone(),
            before,
            after: None,
            exits: false,
            fault,
            changes,
            signs: Signs::default(),
            had_passing_controls: false,
            is_inherited: false,
        };
        match done {
            // What a job has done by now differs from run to run.
            Ok(()) if !step.waits() => {
                self.observe(notes).await?;
                Ok(Transition { after: Some(Rc::clone(&self.view)), ..transition })
            }
            Ok(()) => {
                transition.had_passing_controls = self.session.app.had_passing_controls().await?;
                // Before any menu is opened, which may put its own hint into a status bar.
                self.note_signs(&mut transition, operated.as_ref());
                if self.watches_for_gauges {
                    self.watch_for_gauges(&transition.changes, notes).await?;
                }
                self.observe(notes).await?;
                Ok(Transition { after: Some(Rc::clone(&self.view)), ..transition })
            }
            // The failure is Luthier's, so the model must not blame the app for it.
            Err(StepError::Halted(ours @ Halt::Broken(_))) => {
                Err(VisitError::Unavailable(ours.to_string()))
            }
            Err(StepError::Halted(Halt::Exited(Some(0)))) => {
                Ok(Transition { exits: true, ..transition })
            }
            Err(StepError::Halted(halt)) => {
                let exits = matches!(halt, Halt::Exited(_));
                let fault = transition.fault.or(Some(halt.to_string()));
                Ok(Transition { exits, fault, ..transition })
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Waits for the job that the last step did not wait for.
    pub async fn finish_job(&mut self, notes: &mut Notes<'_, '_>) -> Result<(), VisitError> {
        if self.session.is_in_a_hurry() {
            self.session.finish_job().await?;
            self.session.app.take_faults();
            self.observe(notes).await?;
        }
        Ok(())
    }

    pub async fn make(
        &mut self,
        planned: &Move,
        notes: &mut Notes<'_, '_>,
    ) -> Result<Transition, VisitError> {
        self.open_gates(&planned.gates, notes).await?;
        if planned.is_late {
            let is_there =
                async |session: &mut Session<A>| Ok(session.target(&planned.step.event)?);
            self.session.persist(self.block_timeout, || (), is_there).await?;
            self.observe(notes).await?;
        }
        self.perform(&planned.step, notes).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_event_has_one_reason_whatever_else_shows() {
        let nearest = vec!["Help > History > Page 2".to_owned()];
        let error = VisitError::from(StepError::Blocked(Unavailable::Missing { nearest }));
        assert!(matches!(error, VisitError::Unavailable(why) if why == "missing"));
    }
}
