//! The simulated GUI of a ripped model: its open windows and menu, and the state of each event.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

use super::Obstacle;
use crate::rules::{Change, Rules};
use crate::{EventIx, Graph, Kept};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Open {
    window: usize,
    modal: bool,
    opener: Option<EventIx>,
}

/// One way in which a window will not open as it first did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Difference {
    Enabled,
    Ticked,
    Selected,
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
    /// Which of the values that some case asks about were given last, since their windows opened.
    pub holds: FixedBitSet,
    /// What windows remember.
    kept: BTreeSet<(EventIx, Difference)>,
    exited: bool,
}

impl Gui {
    pub fn closed(events: usize, rules: &Rules) -> Self {
        let none = FixedBitSet::with_capacity(events);
        Self {
            windows: Vec::new(),
            menu: None,
            enabled: none.clone(),
            selected: none.clone(),
            performed: none,
            holds: FixedBitSet::with_capacity(rules.held_values.len()),
            kept: BTreeSet::new(),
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

    /// Remembers as much of a step as some case asks about.
    pub fn note(&mut self, graph: &Graph, rules: &Rules, event: EventIx, value: Option<&str>) {
        if !rules.remembered[event] {
            return;
        }
        let Some(at_first) = graph.events()[event].ticked else {
            self.performed.insert(event);
            return self.give(rules, event, value);
        };
        let was_ticked = at_first != self.performed[event];
        let wanted = value.and_then(|value| value.trim().to_lowercase().parse().ok());
        let is_ticked = wanted.unwrap_or(!was_ticked);
        self.performed.set(event, is_ticked != at_first);
        self.give(rules, event, Some(if is_ticked { "true" } else { "false" }));
    }

    fn give(&mut self, rules: &Rules, event: EventIx, value: Option<&str>) {
        for (position, (field, held)) in rules.held_values.iter().enumerate() {
            if *field == event {
                self.holds.set(position, value == Some(held));
            }
        }
    }

    /// Puts a window's events as they are when it has just opened, or when it is closed.
    fn reset(&mut self, graph: &Graph, rules: &Rules, window: usize, open: bool) {
        for (position, &(event, _)) in rules.held_values.iter().enumerate() {
            if rules.events[event].window == window {
                self.holds.remove(position);
            }
        }
        for &ix in &rules.windows.members[window] {
            let event = &graph.events()[ix];
            self.enabled.set(ix, open && !event.disabled && !event.hidden);
            self.selected.set(ix, open && event.selected);
            self.performed.remove(ix);
        }
        let own = self.kept.iter().filter(|(ix, _)| open && rules.events[*ix].window == window);
        for (ix, difference) in Vec::from_iter(own.copied()) {
            match difference {
                Difference::Enabled => self.enabled.toggle(ix),
                Difference::Ticked => self.note(graph, rules, ix, None),
                Difference::Selected => self.selected.toggle(ix),
            }
        }
    }

    /// Notes what the window of `closer` keeps when that closes it.
    fn keep(&mut self, graph: &Graph, rules: &Rules, closer: EventIx) {
        for kept in &graph.events()[closer].keeps {
            for &ix in &rules.windows.members[rules.events[closer].window] {
                let event = &graph.events()[ix];
                let mut note = |difference, differs: bool| match differs {
                    true => self.kept.insert((ix, difference)),
                    false => self.kept.remove(&(ix, difference)),
                };
                if *kept == Kept::Tabs {
                    note(Difference::Selected, self.selected[ix] != event.selected);
                    continue;
                }
                let was_enabled = !event.disabled && !event.hidden;
                note(Difference::Enabled, rules.governed[ix] && self.enabled[ix] != was_enabled);
                note(Difference::Ticked, event.ticked.is_some() && self.performed[ix]);
            }
        }
    }

    /// `event` has brought the change about, unless the launch has.
    pub fn apply(&mut self, graph: &Graph, rules: &Rules, change: &Change, event: Option<EventIx>) {
        if let Some(closer) = event.filter(|&it| change.closes.contains(&rules.events[it].window)) {
            self.keep(graph, rules, closer);
        }
        for &window in &change.closes {
            if let Some(position) = self.position(window) {
                self.windows.remove(position);
                let twin_remains = self.is_open(window);
                self.reset(graph, rules, window, twin_remains);
            }
        }
        for &(window, modal) in &change.opens {
            if !modal && let Some(position) = self.position(window) {
                // A modeless window that is open already only comes to the front.
                self.windows.remove(position);
            } else {
                self.reset(graph, rules, window, true);
            }
            self.windows.push(Open { window, modal, opener: event });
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
