//! One launch during a rip: performs moves and says what each changed.

use std::rc::Rc;

use luthier_model::{Address, Signs, Step, Traits};

use super::content_changes::Watcher;
use super::screen_reader::{self, Reading};
use crate::rip::probe::{Move, Report, Transition};
use crate::rip::screen_view::View;
use crate::screen::Unavailable;
use crate::session::{Session, StepError};
use crate::{App, Halt, Role};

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

/// What a visit writes to, and whether the rip already has an event's traits or a window's picture.
pub struct Notes<'a> {
    pub report: Report,
    pub is_known: &'a dyn Fn(&str) -> bool,
    pub has_picture_of: &'a dyn Fn(&str) -> bool,
}

pub struct Visit<A> {
    pub session: Session<A>,
    pub view: Rc<View>,
    pub(super) watcher: Watcher,
}

impl<A: App> Visit<A> {
    pub fn new(session: Session<A>) -> Self {
        Self { session, view: Rc::default(), watcher: Watcher::default() }
    }

    async fn read(&mut self, notes: &mut Notes<'_>) -> Result<(), Halt> {
        let catalog = &mut notes.report.catalog;
        let Reading { view, new_events } = screen_reader::read(&self.session.screen, catalog);
        self.view = Rc::new(view);
        for (id, node) in new_events.into_iter().filter(|(id, _)| !(notes.is_known)(id)) {
            let Traits { fields, handlers, shortcut, code, calls, .. } =
                self.session.app.traits(node).await?;
            let traits = &mut catalog.events[&id].event.traits;
            *traits = Traits { fields, handlers, shortcut, code, calls, ..std::mem::take(traits) };
        }
        Ok(())
    }

    /// Takes a view. Many apps update a menu only as it opens, so those are opened first.
    pub async fn observe(&mut self, notes: &mut Notes<'_>) -> Result<(), VisitError> {
        if self.session.screen.open_menu().is_none() {
            self.refresh_menus(notes).await?;
        }
        self.read(notes).await?;
        Ok(self.photograph(notes).await?)
    }

    pub(super) fn node(&self, step: &Step) -> Option<usize> {
        let address: Address = step.event.parse().ok()?;
        Some(self.session.screen.resolve(&address).ok()?.node)
    }

    /// Selects the tabs and opens the menus that lead to a move's step.
    pub async fn open_gates(
        &mut self,
        gates: &[Step],
        notes: &mut Notes<'_>,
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
        notes: &mut Notes<'_>,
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
        };
        match done {
            Ok(()) => {
                // Before any menu is opened, which may put its own hint into a status bar.
                self.note_signs(&mut transition, operated.as_ref());
                self.watch_for_gauges(&transition.changes, notes).await?;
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

    pub async fn make(
        &mut self,
        planned: &Move,
        notes: &mut Notes<'_>,
    ) -> Result<Transition, VisitError> {
        self.open_gates(&planned.gates, notes).await?;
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
