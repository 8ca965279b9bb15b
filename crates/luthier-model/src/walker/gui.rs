//! The simulated GUI of a ripped model: its open windows and menu, and the state of each event.

use fixedbitset::FixedBitSet;

use super::Obstacle;
use crate::rules::{Change, Rules};
use crate::{EventIx, Graph};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Open {
    window: usize,
    modal: bool,
    opener: Option<EventIx>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gui {
    /// In the order of their opening.
    windows: Vec<Open>,
    /// The innermost open menu.
    pub menu: Option<usize>,
    /// Shown and enabled, though perhaps in a closed menu or tab.
    pub enabled: FixedBitSet,
    pub selected: FixedBitSet,
    /// Since their windows opened. Only the events that some case asks about are kept.
    pub performed: FixedBitSet,
    exited: bool,
}

impl Gui {
    pub fn closed(events: usize) -> Self {
        let none = FixedBitSet::with_capacity(events);
        Self {
            windows: Vec::new(),
            menu: None,
            enabled: none.clone(),
            selected: none.clone(),
            performed: none,
            exited: false,
        }
    }

    fn position(&self, window: usize) -> Option<usize> {
        self.windows.iter().rposition(|open| open.window == window)
    }

    pub fn is_open(&self, window: usize) -> bool {
        self.position(window).is_some()
    }

    pub fn opener_of(&self, window: usize) -> Option<EventIx> {
        self.windows[self.position(window)?].opener
    }

    pub fn check<'g>(&self, rules: &'g Rules, event: EventIx) -> Result<(), Obstacle<'g>> {
        let rule = &rules.events[event];
        if self.exited {
            return Err(Obstacle::Exited);
        }
        let Some(position) = self.position(rule.window) else {
            return Err(Obstacle::WindowClosed(&rules.windows.names[rule.window]));
        };
        if let Some(modal) = self.windows[position + 1..].iter().rfind(|open| open.modal) {
            return Err(Obstacle::BehindModal(&rules.windows.names[modal.window]));
        }
        if let Some(tab) = rules.tabs_around(event).find(|&tab| !self.selected[tab]) {
            return Err(Obstacle::TabNotSelected(tab));
        }
        match (rule.menu, self.menu) {
            (Some(own), open) if Some(own) != open => {
                Err(Obstacle::MenuClosed(&rules.menus.names[own]))
            }
            (None, Some(open)) => Err(Obstacle::MenuOpen(&rules.menus.names[open])),
            _ if self.enabled[event] => Ok(()),
            _ => Err(Obstacle::Disabled),
        }
    }

    /// Does nothing for an event that is no tab.
    pub fn select(&mut self, rules: &Rules, tab: EventIx) {
        if let Some(set) = rules.events[tab].tab_set {
            for &other in &rules.tab_sets.members[set] {
                self.selected.set(other, other == tab);
            }
        }
    }

    /// Puts a window's events as they are when it has just opened, or when it is closed.
    fn reset(&mut self, graph: &Graph, members: &[EventIx], open: bool) {
        for &ix in members {
            let event = &graph.events()[ix];
            self.enabled.set(ix, open && !event.disabled && !event.hidden);
            self.selected.set(ix, open && event.selected);
            self.performed.remove(ix);
        }
    }

    pub fn apply(
        &mut self,
        graph: &Graph,
        rules: &Rules,
        change: &Change,
        opener: Option<EventIx>,
    ) {
        for &window in &change.closes {
            if let Some(position) = self.position(window) {
                self.windows.remove(position);
                let twin_remains = self.is_open(window);
                self.reset(graph, &rules.windows.members[window], twin_remains);
            }
        }
        for &(window, modal) in &change.opens {
            if !modal && let Some(position) = self.position(window) {
                // A modeless window that is open already only comes to the front.
                self.windows.remove(position);
            } else {
                self.reset(graph, &rules.windows.members[window], true);
            }
            self.windows.push(Open { window, modal, opener });
        }
        for &tab in &change.selects {
            self.select(rules, tab);
        }
        for &event in &change.disables {
            self.enabled.remove(event);
        }
        for &event in &change.enables {
            let open = self.is_open(rules.events[event].window);
            self.enabled.set(event, open);
        }
        self.exited |= change.exits;
    }
}
