//! The events and windows seen so far, each as it first appeared.

use indexmap::IndexMap;
use luthier_model::{Action, Event, Window};

use super::screen_view::{Id, View};
use crate::Role;

/// What is known of an event without performing it.
#[derive(Clone, Debug)]
pub struct Facts {
    /// With nothing yet about its behaviour.
    pub event: Event,
    pub role: Role,
    pub action: Action,
    /// The innermost menu around it whose items are known only while it is open.
    pub scope: Option<String>,
    /// A name that it shares with the tabs or radio buttons that it replaces.
    pub set: Option<String>,
}

impl Facts {
    pub fn window(&self) -> &str {
        self.event.window.as_deref().unwrap_or_default()
    }

    /// Whether it puts text into a field.
    pub fn fills(&self) -> bool {
        matches!((self.role, &self.action), (Role::Text, Action::Type) | (Role::File, _))
    }

    pub fn takes_value(&self) -> bool {
        matches!(
            self.action,
            Action::Type
                | Action::Choose
                | Action::Select
                | Action::Set
                | Action::Edit
                | Action::Drag
        )
    }
}

#[derive(Debug, Default)]
pub struct Catalog {
    pub events: IndexMap<Id, Facts>,
    pub windows: IndexMap<String, Window>,
}

impl Catalog {
    /// Copies what is new in `view` from the catalog of the batch that saw it.
    pub fn adopt(&mut self, view: &View, source: &Self) {
        for id in view.events.keys().chain(&view.dormant) {
            if !self.events.contains_key(id) {
                self.events.insert(id.clone(), source.events[id].clone());
            }
        }
        for name in view.names() {
            self.windows.entry(name.to_owned()).or_insert_with(|| source.windows[name].clone());
        }
    }
}
