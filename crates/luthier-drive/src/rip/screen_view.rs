//! What the ripper keeps of one look at the screen.

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexMap;
use luthier_model::Unoperated;
use serde::{Deserialize, Serialize};

/// An event's address, as text.
pub type Id = Rc<str>;

/// More widgets than this change their addresses at once only when the language does.
const MOST_RELABELLED: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OpenWindow {
    pub name: String,
    pub identity: u32,
    pub modal: bool,
    /// No modal dialog is in front of it, and no newer window has taken its name.
    pub usable: bool,
    /// With its numbers masked, as in `message`.
    pub title: String,
    pub message: Option<String>,
    /// How many events it has.
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shown {
    pub enabled: bool,
    /// Only a check box has this.
    pub ticked: Option<bool>,
    /// Its widget's identity in this one launch, or 0.
    pub identity: u32,
}

#[derive(Debug, Default)]
pub struct View {
    /// From back to front.
    pub windows: Vec<OpenWindow>,
    /// The open menus and popups, outermost first.
    pub menus: Vec<String>,
    pub events: IndexMap<Id, Shown>,
    /// The items of closed menus that the app may rebuild as they open. Their state means nothing.
    pub dormant: Vec<Id>,
    /// The items that menus hold and do not show, each as its menu and its caption.
    pub invisible: Vec<(Id, String)>,
    /// The selected tabs.
    pub selected: BTreeSet<Id>,
    pub unoperated: Vec<Unoperated>,
}

impl View {
    pub fn is_enabled(&self, id: &str) -> bool {
        self.events.get(id).is_some_and(|shown| shown.enabled)
    }

    pub fn ticked(&self, id: &str) -> Option<bool> {
        self.events.get(id)?.ticked
    }

    pub fn is_dormant(&self, id: &str) -> bool {
        self.dormant.iter().any(|own| **own == *id)
    }

    /// The newest window of that name.
    pub fn window(&self, name: &str) -> Option<&OpenWindow> {
        self.windows.iter().rfind(|window| window.name == name)
    }

    pub fn can_use_window(&self, name: &str) -> bool {
        self.window(name).is_some_and(|window| window.usable)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.windows.iter().map(|window| window.name.as_str())
    }

    /// The windows that `earlier`, from the same launch, does not have.
    pub fn windows_beyond<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = &'a OpenWindow> {
        self.windows.iter().filter(|w| earlier.windows.iter().all(|old| old.identity != w.identity))
    }

    /// The same, as a walker sees it: a second frame under one name is the first one changed.
    pub fn windows_opened_since<'a>(
        &'a self,
        earlier: &'a Self,
    ) -> impl Iterator<Item = &'a OpenWindow> {
        self.windows_beyond(earlier).filter(|w| w.modal || earlier.window(&w.name).is_none())
    }

    /// The events that `other` does not have.
    pub fn events_beyond<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a Id, &'a Shown)> {
        self.events.iter().filter(|(id, _)| !other.events.contains_key(*id))
    }

    /// Whether the two are the same, apart from which tabs are selected.
    pub fn is_like(&self, other: &Self) -> bool {
        self.offers_the_same_as(other) && self.has_the_titles_of(other)
    }

    pub fn has_the_titles_of(&self, other: &Self) -> bool {
        self.windows.iter().zip(&other.windows).all(|(a, b)| a.title == b.title)
    }

    /// Message boxes that follow each other often differ in nothing else.
    pub fn has_the_messages_of(&self, other: &Self) -> bool {
        self.windows.iter().zip(&other.windows).all(|(a, b)| a.message == b.message)
    }

    pub fn offers_the_same_as(&self, other: &Self) -> bool {
        let alike = |(id, shown): (&Id, &Shown)| {
            other.events.get(id).is_some_and(|theirs| theirs.enabled == shown.enabled)
        };
        self.names().eq(other.names())
            && self.menus == other.menus
            && self.events.len() == other.events.len()
            && self.events.iter().all(alike)
    }

    /// Whether many of the widgets of `earlier` are still there under other addresses.
    pub fn relabels(&self, earlier: &Self) -> bool {
        let only_in = |a: &Self, b: &Self| -> BTreeSet<u32> {
            let own = a.events_beyond(b);
            own.map(|(_, shown)| shown.identity).filter(|&identity| identity != 0).collect()
        };
        let relabelled = only_in(self, earlier).intersection(&only_in(earlier, self)).count();
        relabelled > MOST_RELABELLED && 4 * relabelled > self.events.len()
    }

    /// How this is not like `other`, for the log.
    pub fn difference(&self, other: &Self) -> String {
        let titles = |view: &Self| view.windows.iter().map(|w| w.title.clone()).collect::<Vec<_>>();
        let ids = self.events.keys().chain(other.events.keys());
        let state = |view: &Self, id| view.events.get(id).map(|shown| shown.enabled);
        let changed: Vec<&Id> =
            ids.filter(|&id| state(self, id) != state(other, id)).take(4).collect();
        format!("{:?} for {:?}, and {changed:?}", titles(self), titles(other))
    }
}
