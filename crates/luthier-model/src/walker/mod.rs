//! Walks a model as a test would walk the app.
//!
//! The generator, the checker and the repairer all ask this one walker what is available, so they
//! cannot disagree. The graph remembers one step; a ripped model also says which windows are open,
//! which tabs are selected and which events are enabled, and the walker then simulates that.

mod gui;

use std::hash::{Hash, Hasher};

use fixedbitset::FixedBitSet;

use crate::rules::{MAX_NESTING, Rules};
use crate::suite::NO_WAIT;
use crate::{Address, Effect, EventIx, Graph, MAIN_WINDOW, Step};
use gui::Gui;

/// How much of a model to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// The event-flow graph alone, as in the paper.
    Flow,
    /// The simulated state, if the model is a ripped one; otherwise the graph.
    State,
}

/// Why an event is not available.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle<'g> {
    /// The graph has no edge to it from this event, or from the start.
    NoEdge {
        after: Option<EventIx>,
    },
    Exited,
    WindowClosed(&'g str),
    BehindModal(&'g str),
    MenuClosed(&'g str),
    /// This menu is open, and the event is outside it.
    MenuOpen(&'g str),
    TabNotSelected(EventIx),
    /// Disabled or hidden.
    Disabled,
}

/// What decides which sequences are legal from a walker.
#[derive(PartialEq, Eq, Hash)]
struct Key<'a> {
    state: &'a str,
    position: Position<'a>,
    overruled: &'a [(EventIx, bool)],
    is_in_a_job: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Position<'a> {
    Simulated(&'a Gui),
    Followers(&'a FixedBitSet),
}

/// A position in a model. Walkers are equal when the same sequences are legal from both.
#[derive(Clone)]
pub struct Walker<'g> {
    graph: &'g Graph,
    /// The initial state.
    state: &'g str,
    last: Option<EventIx>,
    /// The followers of `last` in the graph.
    next: &'g FixedBitSet,
    /// `None` if it walks the graph alone.
    gui: Option<Gui>,
    /// The effect of `last`, if that did not wait for its job.
    job: Option<&'g Effect>,
}

impl<'g> Walker<'g> {
    /// A walker in an initial state, if the model has that state.
    pub fn start(graph: &'g Graph, state: &str, knowledge: Knowledge) -> Option<Self> {
        let state = graph.states().find(|&name| name == state)?;
        let mut walker =
            Self { graph, state, last: None, next: graph.starts(state)?, gui: None, job: None };
        if let Some(rules) = graph.rules.as_ref().filter(|_| knowledge == Knowledge::State) {
            let mut gui = Gui::closed(graph.events().len(), rules);
            gui.apply(graph, rules, rules.launches.get(state)?, None);
            walker.gui = Some(gui);
        }
        Some(walker)
    }

    fn simulation(&self) -> Option<(&Gui, &'g Rules)> {
        self.gui.as_ref().zip(self.graph.rules.as_ref())
    }

    /// The events that a replay found to be available here, or not, whatever the simulation says.
    fn overruled(&self) -> &'g [(EventIx, bool)] {
        let edges = self.simulation().and_then(|(_, rules)| rules.overruled.get(&self.last));
        edges.map_or(&[], Vec::as_slice)
    }

    /// Whether `event` can be performed now.
    pub fn check(&self, event: EventIx) -> Result<(), Obstacle<'g>> {
        match self.overruled().iter().find(|&&(to, _)| to == event) {
            Some((_, true)) => return Ok(()),
            Some((_, false)) => return Err(Obstacle::NoEdge { after: self.last }),
            None => {}
        }
        match self.simulation() {
            Some((gui, rules)) => gui.check(rules, event),
            None if self.next.contains(event) => Ok(()),
            None => Err(Obstacle::NoEdge { after: self.last }),
        }
    }

    /// The events that can be performed now, in the model's order. While a job is at work, those are
    /// only its own, as any other step would wait until it is over.
    pub fn available(&self) -> Vec<EventIx> {
        let mut events = self.all_available();
        if let Some(job) = self.job.filter(|job| !job.opens.is_empty() || !job.enables.is_empty()) {
            events.retain(|&ix| {
                let event = &self.graph.events()[ix];
                job.enables.contains(&event.id)
                    || job.opens.iter().any(|opened| event.window.as_ref() == Some(&opened.window))
            });
        }
        events
    }

    fn all_available(&self) -> Vec<EventIx> {
        match self.simulation() {
            Some((gui, rules)) if self.overruled().is_empty() => {
                gui.enabled.ones().filter(|&e| gui.check(rules, e).is_ok()).collect()
            }
            Some(_) => (0..self.graph.events().len()).filter(|&e| self.check(e).is_ok()).collect(),
            None => self.next.ones().collect(),
        }
    }

    /// The followers that the graph gives for the last event, or for the start. In a ripped model
    /// these were observed, while [`Self::available`] also infers.
    pub fn edges(&self) -> &'g FixedBitSet {
        self.next
    }

    /// Whether `event` is shown and enabled in an open window, though perhaps out of reach.
    pub fn is_enabled(&self, event: EventIx) -> bool {
        self.gui.as_ref().map_or(self.next, |gui| &gui.enabled).contains(event)
    }

    /// Whether the window that `event` is in is open. For all that a graph alone knows, it is.
    pub fn has_the_window_of(&self, event: EventIx) -> bool {
        self.simulation().is_none_or(|(gui, rules)| gui.is_open(rules.events[event].window))
    }

    /// Whether a step is optional and would be left out here. `event` is what it names, if the
    /// model has that.
    pub fn passes_over(&self, step: &Step, event: Option<EventIx>) -> bool {
        if !step.is_optional() {
            return false;
        }
        let Some((gui, rules)) = self.simulation() else {
            return event.is_none_or(|event| !self.next.contains(event));
        };
        let window =
            step.event.parse::<Address>().map(|address| address.window).unwrap_or_default();
        match event {
            _ if window == MAIN_WINDOW => event.is_none_or(|event| !self.is_enabled(event)),
            Some(event) => !self.has_the_window_of(event),
            None => {
                let known = rules.windows.names.iter().position(|name| *name == window);
                known.is_none_or(|window| !gui.is_open(window))
            }
        }
    }

    /// Whether its window is open, its tab selected and its menu open, though perhaps with a submenu.
    pub fn shows(&self, event: EventIx) -> bool {
        let Some((gui, rules)) = self.simulation() else { return self.next.contains(event) };
        let around = |menu: &usize| rules.events[*rules.openers.get(menu)?.first()?].menu;
        let mut open = std::iter::successors(gui.menu, around).take(MAX_NESTING);
        self.has_the_window_of(event)
            && rules.tabs_around(event).all(|tab| gui.selected[tab])
            && rules.events[event].menu.is_none_or(|own| open.any(|menu| menu == own))
    }

    /// The event that opened the window that `event` is in.
    pub fn opener_of(&self, event: EventIx) -> Option<EventIx> {
        let (gui, rules) = self.simulation()?;
        gui.opener_of(rules.events[event].window)
    }

    /// The position in the event's `cases` of the one that applies now.
    fn case(&self, event: EventIx, value: Option<&str>) -> Option<usize> {
        let (gui, rules) = self.simulation()?;
        let stored = &self.graph.events()[event].cases;
        rules.events[event].cases.iter().zip(stored).rposition(|((guard, _), case)| {
            case.condition.cue().is_none_or(|v| Some(v) == value)
                && (!case.condition.any_value || value.is_some_and(|value| value != NO_WAIT))
                && case.condition.state.as_deref().is_none_or(|s| s == self.state)
                && guard.opened_by.is_none_or(|e| Some(e) == self.opener_of(event))
                && guard.enabled.iter().all(|&e| gui.enabled[e])
                && guard.disabled.iter().all(|&e| !gui.enabled[e])
                && guard.after.iter().all(|&e| gui.performed[e])
                && guard.holds.iter().all(|&value| gui.holds[value])
        })
    }

    /// What performing `event` now would do. Empty in a hand-written model.
    pub fn effect(&self, event: EventIx, value: Option<&str>) -> &'g Effect {
        let stored = &self.graph.events()[event];
        self.case(event, value).map_or(&stored.effect, |case| &stored.cases[case].effect)
    }

    /// Performs `event`, whether or not it is available. `value` is the step's [cue](Step::cue).
    pub fn perform(&mut self, event: EventIx, value: Option<&str>) {
        let case = self.case(event, value);
        self.job = (value == Some(NO_WAIT) && case.is_some()).then(|| self.effect(event, value));
        if let Some((gui, rules)) = self.gui.as_mut().zip(self.graph.rules.as_ref()) {
            let rule = &rules.events[event];
            gui.note(self.graph, rules, event, value);
            gui.select(rules, event);
            let change = case.map_or(&rule.change, |case| &rule.cases[case].1);
            gui.apply(self.graph, rules, change, Some(event));
            // A menu with nothing to choose is no dead end: the person is still where they were.
            let has_a_choice =
                |menu: usize| rules.menus.members[menu].iter().any(|&e| gui.enabled[e]);
            gui.menu = match change.menu {
                Some(menu) if !has_a_choice(menu) => rule.menu,
                opened => opened,
            };
        }
        self.last = Some(event);
        self.next = self.graph.follows(event);
    }

    /// Selects the tabs and opens the menus that hold `event`, and returns the events that did so.
    /// `None` if that is not enough to make it available; the walker is then of no further use.
    pub fn reveal(&mut self, event: EventIx) -> Option<Vec<EventIx>> {
        let mut route = Vec::new();
        self.reveal_into(event, &mut route, MAX_NESTING).then_some(route)
    }

    fn reveal_into(&mut self, event: EventIx, route: &mut Vec<EventIx>, depth: usize) -> bool {
        if self.check(event).is_ok() {
            return true;
        }
        let Some((gui, rules)) = self.simulation().filter(|_| depth > 0) else { return false };
        if let Err(Obstacle::WindowClosed(_) | Obstacle::BehindModal(_)) = gui.check(rules, event) {
            return false;
        }
        let gate = match rules.events[event].menu {
            Some(menu) if gui.menu == Some(menu) => None,
            Some(menu) => rules.openers.get(&menu).and_then(|openers| {
                openers.iter().copied().find(|&opener| gui.enabled[opener]).or(Some(openers[0]))
            }),
            None => rules.tabs_around(event).find(|&tab| !gui.selected[tab]),
        };
        let Some(gate) = gate else { return false };
        if !self.reveal_into(gate, route, depth - 1) {
            return false;
        }
        route.push(gate);
        self.perform(gate, self.graph.events()[gate].value.as_deref());
        self.check(event).is_ok()
    }

    fn key(&self) -> Key<'_> {
        let position = match &self.gui {
            Some(gui) => Position::Simulated(gui),
            None => Position::Followers(self.next),
        };
        Key {
            state: self.state,
            position,
            overruled: self.overruled(),
            is_in_a_job: self.job.is_some(),
        }
    }
}

impl PartialEq for Walker<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Walker<'_> {}

impl Hash for Walker<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}
