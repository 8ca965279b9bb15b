//! What the user tells the ripper.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use luthier_model::{Action, Address, DEFAULT_STATE, Event, Graph, Path, Signs, Test};
use wildmatch::WildMatchPattern;

use super::explore::Change;
use super::guide::{ByCaption, Guide};
use crate::Role;

/// An address or a window's name, in which `*` stands for any text.
#[derive(Clone, Debug)]
pub struct Pattern {
    written: String,
    matcher: WildMatchPattern<'*', '\0'>,
}

impl Pattern {
    pub fn new(written: &str) -> Self {
        let tidy = written.parse::<Address>().map_or(written.trim().to_owned(), |a| a.to_string());
        Self { written: written.to_owned(), matcher: WildMatchPattern::new_case_insensitive(&tidy) }
    }

    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// Whether it names the event, or the window that the event is in.
    pub fn fits(&self, event: &Event) -> bool {
        self.matcher.matches(&event.id)
            || event.former_ids().any(|former| self.matcher.matches(former))
            || event.window.as_ref().is_some_and(|window| self.matcher.matches(window))
    }
}

/// The events whose ban covers this one: a Ctrl-click on Delete deletes too, and a button in a row
/// is a part of its table.
fn stands_in_for(event: &Event, id: &str) -> Vec<String> {
    use Action::*;
    let Ok(mut address) = id.parse::<Address>() else { return Vec::new() };
    let mut ids = Vec::new();
    if matches!(
        address.action.take(),
        Some(MiddleClick | CtrlClick | ShiftClick | AltClick | SelectSeveral)
    ) {
        ids.push(address.to_string());
    }
    let is_inside = |role: Role| event.role.as_deref() == Some(role.name());
    if [Role::RowControl, Role::Header, Role::Part].into_iter().any(is_inside) {
        address.ordinal = None;
        while address.path.pop().is_some() && !address.path.is_empty() {
            ids.push(address.to_string());
        }
    }
    ids
}

/// The part of a model to rip again.
#[derive(Clone, Debug)]
pub enum Part {
    /// This window, and any new ones behind it.
    Window(String),
    State(String),
    /// What the tests that are followed pass through.
    Tests,
}

/// What a rip takes from the release that it will be compared with.
#[derive(Debug)]
pub struct Earlier {
    /// Whether there is such a release.
    pub is_known: bool,
    pub guide: Box<dyn Guide>,
    /// The widgets, labels and titles that changed only when an event changed them.
    pub steady: HashSet<String>,
    /// What each event did then. One that seems to do less now is tried in a fresh app.
    pub signs: HashMap<String, Signs>,
    /// Ways to the events that tests perform. They are taken even when the budget has run out.
    pub ways: Vec<Path>,
    /// The ways that its search found. They are tried first, so that no find depends on luck twice.
    pub found_ways: Vec<Path>,
}

impl Default for Earlier {
    fn default() -> Self {
        Self {
            is_known: false,
            guide: Box::new(ByCaption),
            steady: HashSet::new(),
            signs: HashMap::new(),
            ways: Vec::new(),
            found_ways: Vec::new(),
        }
    }
}

impl Earlier {
    pub(super) fn knows_as_steady(&self, change: &Change) -> bool {
        self.steady.contains(&change.address)
    }
}

#[derive(Debug)]
pub struct RipOptions {
    /// The names of the initial states, the default one first.
    pub states: Vec<String>,
    pub leave_alone: Vec<Pattern>,
    /// What to type or choose. The first pattern that fits an event counts.
    pub values: Vec<(Pattern, String)>,
    /// An earlier model, and the part of it to replace.
    pub merge: Option<(Graph, Part)>,
    /// The tests to perform first. Each begins in one of the `states`.
    pub follow: Vec<Test>,
    /// When to stop exploring, counted from the end of those tests.
    pub budget: Option<Duration>,
    /// It ends when it has tried all that it sees, and searches for nothing more.
    pub is_shallow: bool,
    /// No process is used for more than one launch.
    pub needs_fresh_processes: bool,
    pub earlier: Earlier,
}

impl Default for RipOptions {
    fn default() -> Self {
        let states = vec![DEFAULT_STATE.to_owned()];
        Self {
            states,
            leave_alone: Vec::new(),
            values: Vec::new(),
            merge: None,
            follow: Vec::new(),
            budget: None,
            is_shallow: false,
            needs_fresh_processes: false,
            earlier: Earlier::default(),
        }
    }
}

impl RipOptions {
    /// All that the user has said about what to perform.
    pub(crate) fn written_rules(&self) -> (Vec<&str>, Vec<(&str, &str)>) {
        let values = self.values.iter().map(|(pattern, value)| (pattern.as_str(), value.as_str()));
        (self.leave_alone.iter().map(Pattern::as_str).collect(), values.collect())
    }

    pub(crate) fn leaves_alone(&self, event: &Event) -> bool {
        let is_named = |pattern: &Pattern| {
            let ids = event.former_ids().chain([event.id.as_str()]);
            let mut covering = ids.flat_map(|id| stands_in_for(event, id));
            pattern.fits(event) || covering.any(|id| pattern.matcher.matches(&id))
        };
        self.leave_alone.iter().any(is_named)
    }

    pub(crate) fn value_for(&self, event: &Event) -> Option<String> {
        self.values.iter().find(|(pattern, _)| pattern.fits(event)).map(|(_, value)| value.clone())
    }

    /// Whether this rip is to find out what the events of a window do.
    pub(super) fn covers(&self, window: &str) -> bool {
        match &self.merge {
            Some((base, Part::Window(name))) => {
                name == window || !base.model().windows.contains_key(window)
            }
            _ => true,
        }
    }
}
