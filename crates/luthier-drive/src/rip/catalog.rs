//! The events and windows seen so far, each as it first appeared.

use indexmap::IndexMap;
use luthier_model::{Action, Event, Traits, Window};
use serde::{Deserialize, Serialize};

use super::screen_view::{Id, View};
use crate::Role;

/// What is known of an event without performing it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Facts {
    /// With nothing yet about its behaviour.
    pub event: Event,
    pub role: Role,
    pub action: Action,
    /// The innermost menu around it whose items are known only while it is open.
    pub scope: Option<String>,
    /// A name that it shares with the tabs or radio buttons that it replaces.
    pub set: Option<String>,
    /// It is a link inside a text.
    pub is_a_link: bool,
    /// Only an earlier rip has seen it, so its traits may be those of other code.
    #[serde(skip)]
    pub is_inherited: bool,
}

impl Facts {
    pub fn window(&self) -> &str {
        self.event.window.as_deref().unwrap_or_default()
    }

    pub fn label(&self) -> &str {
        self.event.label.as_deref().unwrap_or_default()
    }

    /// Whether it puts text into a field.
    pub fn fills(&self) -> bool {
        matches!((self.role, &self.action), (Role::Text, Action::Type) | (Role::File, _))
    }

    /// Whether it is a button, or a window's close box.
    pub fn is_button(&self) -> bool {
        self.role == Role::Button || self.action == Action::Close
    }

    pub fn is_in_a_modal_window(&self, view: &View) -> bool {
        view.window(self.window()).is_some_and(|window| window.modal)
    }

    /// Whether its caption ends in the dots that announce a dialog.
    pub fn promises_a_dialog(&self) -> bool {
        let label = self.label();
        self.action == Action::Click
            && self.role != Role::Menu
            && (label.ends_with("...") || label.ends_with('…'))
    }

    pub fn takes_value(&self) -> bool {
        use Action::*;
        matches!(self.role, Role::RowControl | Role::Header)
            || matches!(self.action, Type | Choose | Set | Edit | Drag | Wheel)
            || matches!(self.action, Select | SelectSeveral | TypeMore | Insert | Caret)
    }

    /// Whether the value that the user configured for its widget suits it.
    pub fn takes_configured_value(&self) -> bool {
        use Action::*;
        match self.action {
            Select => !matches!(self.role, Role::Text | Role::Part),
            _ => {
                matches!(self.action, Type | Choose | Set | Edit | Drag)
                    || self.role == Role::RowControl
            }
        }
    }

    /// Whether the app can list values for it that are worth trying, beyond the rows of a choice:
    /// other rows, columns, files, or the spots of a painted component.
    pub fn has_more_targets(&self) -> bool {
        match self.role {
            Role::RowControl | Role::Custom => self.action == Action::Click,
            Role::Header => matches!(self.action, Action::Click | Action::RightClick),
            Role::List | Role::Table | Role::Tree => self.action == Action::RightClick,
            Role::File => true,
            _ => false,
        }
    }
}

const MOST_HOLDERS: usize = 16;

#[derive(Debug, Default)]
pub struct Catalog {
    pub events: IndexMap<Id, Facts>,
    pub windows: IndexMap<String, Window>,
}

impl Catalog {
    /// The names of the menus and the ids of the tabs that hold an event, outermost first.
    pub fn holders(&self, facts: &Facts) -> Vec<String> {
        let holder_of = |facts: &Facts| facts.event.menu.clone().or(facts.event.tab.clone());
        let outer = |holder: &String| holder_of(self.events.get(holder.as_str())?);
        let mut holders: Vec<String> =
            std::iter::successors(holder_of(facts), outer).take(MOST_HOLDERS).collect();
        holders.reverse();
        holders
    }

    /// The traits of an event that this rip has seen by itself.
    pub fn observed_traits(&self, id: &str) -> Option<&Traits> {
        self.events.get(id).filter(|facts| !facts.is_inherited).map(|facts| &facts.event.traits)
    }

    /// A batch does not ask the app for the traits that the `planner`'s catalog has already.
    pub fn take_traits_from(&mut self, planner: &Self) {
        for (id, facts) in &mut self.events {
            if let Some(known) = planner.observed_traits(id) {
                facts.event.traits.clone_from(known);
            }
        }
    }

    /// Copies an event that a test performed, which no view need list.
    pub fn adopt_event(&mut self, id: &str, source: &Self) {
        if let Some((id, facts)) = source.events.get_key_value(id) {
            self.events.entry(id.clone()).or_insert_with(|| facts.clone());
        }
    }

    /// Copies what is new in `view` from the catalog of the batch that saw it.
    pub fn adopt(&mut self, view: &View, source: &Self) {
        for id in view.events.keys().chain(&view.dormant) {
            match (self.events.get_mut(id), source.events.get(id)) {
                (Some(known), Some(seen)) => {
                    known.event.add_former_ids(seen.event.former_ids().map(str::to_owned));
                    if known.is_inherited && !seen.is_inherited {
                        known.event.traits.clone_from(&seen.event.traits);
                        known.is_inherited = false;
                    }
                }
                (None, Some(seen)) => drop(self.events.insert(id.clone(), seen.clone())),
                (_, None) => {}
            }
        }
        for name in view.names() {
            self.windows.entry(name.to_owned()).or_insert_with(|| source.windows[name].clone());
        }
    }
}
