//! One launch during a rip: performs moves and says what each changed.

use std::rc::Rc;

use luthier_model::{Action, Address, Picture, Signs, Step, Traits};

use super::content_changes::Watcher;
use crate::rip::probe::{Move, Report, Transition};
use crate::rip::screen_view::View;
use crate::screen::{Screen, Unavailable};
use crate::session::{Session, StepError};
use crate::{App, Halt, Node, Role};

/// Text of this length may have been cut in the snapshot, so typing it back would not restore it.
const LONGEST_RESTORED: usize = 200;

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
        let (view, news) = notes.report.catalog.read(&self.session.screen);
        self.view = Rc::new(view);
        for (id, node) in news.into_iter().filter(|(id, _)| !(notes.is_known)(id)) {
            let Traits { fields, handlers, shortcut, code, calls, .. } =
                self.session.app.traits(node).await?;
            let traits = &mut notes.report.catalog.events[&id].event.traits;
            (traits.fields, traits.handlers, traits.shortcut) = (fields, handlers, shortcut);
            (traits.code, traits.calls) = (code, calls);
        }
        Ok(())
    }

    /// Takes a view. Many apps update a menu only as it opens, so those are opened first.
    pub async fn observe(&mut self, notes: &mut Notes<'_>) -> Result<(), VisitError> {
        if self.session.screen.open_menu().is_none() {
            self.vet_menus(notes).await?;
            let harmless = |(id, _): &(String, usize)| notes.report.harmless.get(id) == Some(&true);
            let menus = dynamic_menus(&self.session.screen).into_iter().filter(harmless);
            self.open_and_dismiss(&menus.map(|(_, node)| node).collect::<Vec<_>>()).await?;
        }
        self.read(notes).await?;
        Ok(self.photograph(notes).await?)
    }

    /// Takes a picture of the front window, if it is new and nothing covers it.
    async fn photograph(&mut self, notes: &mut Notes<'_>) -> Result<(), Halt> {
        let Session { app, screen, .. } = &mut self.session;
        let Some(front) = screen.windows.len().checked_sub(1) else { return Ok(()) };
        let (name, pictures) = (&screen.windows[front].name, &mut notes.report.screens.0);
        let is_wanted = !pictures.contains_key(name) && !(notes.has_picture_of)(name);
        if is_wanted && screen.open_menu().is_none() && !screen.has_a_secret {
            // A settled window may be yet to paint itself.
            app.settle().await?;
            let area @ [x, y, ..] = screen.area(front);
            if let Some((png, image)) = app.picture(area).and_then(|i| Some((i.png()?, i))) {
                let mut widgets = screen.outlines(front);
                // The picture lacks what lies beyond the screen's left or top edge.
                widgets
                    .values_mut()
                    .for_each(|at| (at[0], at[1]) = (at[0] + x.min(0), at[1] + y.min(0)));
                let size = [image.width, image.height].map(|side| side as i32);
                pictures.insert(name.clone(), Picture { png, size, widgets });
            }
        }
        Ok(())
    }

    async fn open_and_dismiss(&mut self, menus: &[usize]) -> Result<(), Halt> {
        if !menus.is_empty() {
            self.session.app.flick_through(menus).await?;
            self.session.settle().await?;
            self.session.app.take_faults();
        }
        Ok(())
    }

    /// Some apps use a menu as a button.
    async fn vet_menus(&mut self, notes: &mut Notes<'_>) -> Result<(), VisitError> {
        let harmless = &mut notes.report.harmless;
        loop {
            let mut menus = dynamic_menus(&self.session.screen).into_iter();
            let Some((id, node)) = menus.find(|(id, _)| !harmless.contains_key(id)) else {
                return Ok(());
            };
            let windows = self.session.screen.windows.len();
            let survived = self.open_and_dismiss(&[node]).await.is_ok();
            let is_harmless = survived && self.session.screen.windows.len() == windows;
            harmless.insert(id, is_harmless);
            if !is_harmless {
                return Err(VisitError::Spoilt);
            }
        }
    }

    fn node(&self, step: &Step) -> Option<usize> {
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
            if !self.node(gate).is_some_and(|n| nodes[n].role == Role::Tab && nodes[n].selected) {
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
        self.watcher.changes(&self.session.screen, None);
        self.session.app.take_output();
        self.session.app.take_written_files();
        let mut changes = Vec::new();
        let done = self.attempt_watching(step, operated.as_ref(), &mut changes).await;
        let fault = self.session.new_fault().map(|fault| fault.summary());
        let signs = Signs::default();
        let mut transition = Transition {
            step: step.clone(),
            before,
            after: None,
            exits: false,
            fault,
            changes,
            signs,
        };
        match done {
            Ok(()) => {
                // Before any menu is opened, which may put its own hint into a status bar.
                self.note_signs(&mut transition, operated.as_ref());
                self.watch_for_gauges(&transition.changes, notes).await?;
                self.observe(notes).await?;
                Ok(Transition { after: Some(Rc::clone(&self.view)), ..transition })
            }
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
        one: &Move,
        notes: &mut Notes<'_>,
    ) -> Result<Transition, VisitError> {
        self.open_gates(&one.gates, notes).await?;
        self.perform(&one.step, notes).await
    }

    /// The move that would take back `one`, whose gates are open, if it only changes a value.
    pub fn inverse(&self, one: &Move) -> Option<Move> {
        let screen = &self.session.screen;
        let node = &screen.nodes[self.node(&one.step)?];
        let is_usual = one.step.event.parse::<Address>().ok()?.action.is_none();
        let is_chosen = |other: &Node| other.set == node.set && other.selected;
        let step = match node.role {
            _ if !is_usual => return None,
            Role::Tab => None,
            role if role.is_switch() && node.set.is_none() => Some(one.step.clone()),
            role if role.is_switch() => None,
            Role::Text | Role::ComboBox | Role::Slider if node.value.len() < LONGEST_RESTORED => {
                Some(one.step.clone().with_value(Some(node.value.clone())))
            }
            _ => return None,
        };
        let step = step.or_else(|| {
            let chosen = screen.widgets.iter().find(|w| is_chosen(&screen.nodes[w.node]))?;
            Some(Step::new(chosen.address.to_string()))
        })?;
        Some(Move { gates: one.gates.clone(), step })
    }

    pub async fn dismiss_menus(&mut self, notes: &mut Notes<'_>) -> Result<(), VisitError> {
        if self.session.screen.open_menu().is_some() {
            self.session.app.dismiss_menus().await?;
            self.session.settle().await?;
            self.observe(notes).await?;
        }
        Ok(())
    }

    /// Closes windows until those of `goal` are left, and says whether that worked.
    pub async fn close_down_to(
        &mut self,
        goal: &View,
        notes: &mut Notes<'_>,
    ) -> Result<bool, VisitError> {
        self.dismiss_menus(notes).await?;
        for _ in 0..2 * self.view.windows.len() {
            let mut wanted = goal.names().peekable();
            let extra = self.view.names().filter(|name| wanted.next_if_eq(name).is_none()).last();
            let Some(extra) = extra.filter(|_| wanted.peek().is_none()) else { break };
            let (path, action) = (Vec::new(), Some(Action::Close));
            let close = Address { window: extra.to_owned(), path, ordinal: None, action };
            match self.perform(&Step::new(close.to_string()), notes).await {
                Ok(Transition { after: None, .. }) | Err(VisitError::Spoilt) => {
                    return Err(VisitError::Spoilt);
                }
                Ok(closing) if !closing.before.names().eq(self.view.names()) => {}
                _ => break,
            }
        }
        Ok(self.view.names().eq(goal.names()))
    }
}

/// The id and node of each menu in a usable menu bar that the app may rebuild as it opens.
fn dynamic_menus(screen: &Screen) -> Vec<(String, usize)> {
    let menus = screen.widgets.iter().filter(|widget| {
        let node = &screen.nodes[widget.node];
        node.dynamic && widget.menu.is_none() && screen.resolve(&widget.address).is_ok()
    });
    menus.map(|widget| (widget.address.to_string(), widget.node)).collect()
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
