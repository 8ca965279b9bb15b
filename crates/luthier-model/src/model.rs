//! The model as it is stored. [`crate::Graph`] is the checked and indexed form.

use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::files::{self, FORMAT, FileError};
use crate::{Address, Case, Effect, Kept, Signs, Step, Trail};

/// The initial state of a test that names none.
pub const DEFAULT_STATE: &str = "default";

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The events of a GUI, and which may follow which.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Model {
    format: u32,
    /// The rip was cut short, so what the model lacks is unknown rather than absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub incomplete: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub environment: Option<Environment>,
    /// Which rules gave the events their ids. A model without this is older than the third.
    #[serde(default, skip_serializing_if = "is_default")]
    pub naming: u32,
    /// The groups whose events can begin a test.
    pub start: Vec<String>,
    /// The same for each named initial state.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub states: IndexMap<String, Vec<String>>,
    /// What starting the app does, for each initial state. A model that has this is a ripped one,
    /// whose behaviour the walker simulates.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub launches: IndexMap<String, Effect>,
    /// What the app showed and printed as it started. A model without this has no `signs` at all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signs_at_start: Option<Signs>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub windows: IndexMap<String, Window>,
    /// Events that are available together.
    pub groups: IndexMap<String, Vec<String>>,
    pub events: Vec<Event>,
    /// The ways to the places from which the rip performed events. Each edge of a ripped model is
    /// reached by one of these (or none), the reveals that lead to its first event, and that event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<Path>,
    /// Steps that a search found to enable an event, each under a name that says which.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub ways: IndexMap<String, Path>,
    /// What the rip saw as it followed each test of a suite.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trails: Vec<Trail>,
    /// Events that were available but not performed: what lies behind them is unknown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unexplored: Vec<Unexplored>,
    /// Components that take input which the rip could not give them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unoperated: Vec<Unoperated>,
    /// Edges that a person or a replay found possible, which overrule the simulation.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub added_edges: Vec<Edge>,
    /// The same for edges found impossible.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed_edges: Vec<Edge>,
    /// The news that was open when `regress` wrote this model, as a decisions file words it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreviewed: Vec<String>,
}

/// What performing an event does to the GUI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Acts,
    /// Shows a menu, popup or tab.
    Reveals,
    /// Opens a window.
    Opens,
    Closes,
    Exits,
}

impl Kind {
    /// Whether it reaches the app's own logic, and does not just lead to other events.
    pub fn interacts(self) -> bool {
        matches!(self, Self::Acts | Self::Closes | Self::Exits)
    }
}

/// One thing that a person can do. A hand-written model needs only `id`, `kind` and `then`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub id: String,
    /// The id that earlier releases of Luthier gave it, which still names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former: Option<String>,
    /// Any further such ids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_former: Vec<String>,
    pub kind: Kind,
    /// The groups whose events may follow this one.
    #[serde(default)]
    pub then: Vec<String>,
    /// The text that a person sees.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<String>,
    /// The widget's family, such as `button`, `menu item` or `text`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// Disabled when its window opens. If it is in no group, it was never seen enabled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub disabled: bool,
    /// For one that was never enabled, the app's fields on which that seems to depend.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    /// Not there when its window opens; some event brings it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// A menu item that the app made and never showed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invisible: bool,
    /// One of very many like components that stand for the app's data. A model has only a few.
    #[serde(default, skip_serializing_if = "is_default")]
    pub data: bool,
    /// Left alone or impossible to perform: in no group, and never put into a test.
    #[serde(default, skip_serializing_if = "is_default")]
    pub avoid: bool,
    /// The menu that must be open, as [`Effect::menu`] names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub menu: Option<String>,
    /// The id of the tab that must be selected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// For a tab, a name that it shares with the tabs that it replaces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tab_set: Option<String>,
    /// For a tab, that it is selected when its window opens.
    #[serde(default, skip_serializing_if = "is_default")]
    pub selected: bool,
    /// For a check box, whether it is ticked when its window first opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticked: Option<bool>,
    /// If it closes its window, what that has kept when it opens again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keeps: Vec<Kept>,
    /// The value that generated tests give. Without one, the widget's driver chooses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// Only a test, or a search that began in a test, performed it. It then has no `signs`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_in_tests: bool,
    /// An earlier rip saw it. The latest one renewed another part of the model, and did not try it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inherited: bool,
    /// What it does when none of its `cases` applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Effect,
    /// What it does instead in particular states. The last one that applies counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<Case>,
    /// What else it visibly did. Only an event that the rip performed has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signs: Option<Signs>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// For an imported event, what GUITAR called it, so that an export can do the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guitar: Option<Guitar>,
}

/// An event as GUITAR's files had it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Guitar {
    pub event: String,
    pub widget: String,
    /// The class that performs it.
    pub action: String,
}

/// More like components than this stand for data. A bar of links to an app's screens has fewer.
pub const MOST_ALIKE: usize = 32;

impl Event {
    /// Whether it is a sample of data, and an address may name another record of its kind.
    pub fn stands_for(&self, address: &str) -> bool {
        let (Ok(own), Ok(other)) = (self.id.parse::<Address>(), address.parse::<Address>()) else {
            return false;
        };
        self.data
            && (own.window, own.action) == (other.window, other.action)
            && (1..=own.path.len()).contains(&other.path.len())
    }

    /// Everything that it was seen to do: its usual effect, then that of each case.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> + Clone {
        std::iter::once(&self.effect).chain(self.cases.iter().map(|case| &case.effect))
    }

    /// The windows that any of its effects opens.
    pub fn opened(&self) -> impl Iterator<Item = &crate::Opened> {
        self.effects().flat_map(|effect| &effect.opens)
    }

    /// The effects that the rip found by itself. Only these can be held against another rip, which
    /// need not have followed the same tests.
    pub fn explored_effects(&self) -> impl Iterator<Item = &Effect> + Clone {
        let cases =
            self.cases.iter().filter(|case| !case.only_in_tests && case.condition.wait.is_none());
        let usual = Some(&self.effect).filter(|_| !self.only_in_tests);
        usual.into_iter().chain(cases.map(|case| &case.effect))
    }

    /// The crash or freeze that it was seen to cause, in any case.
    pub fn fault(&self) -> Option<&str> {
        self.effects().find_map(|effect| effect.fault.as_deref())
    }
}

/// A widget's properties that help to recognise it in another version. Empty means none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub class: String,
    /// The name that the programmer gave it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The app's fields that hold it or its action, such as `MenuManager.saveItem`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tooltip: String,
    /// The file name of its icon.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub icon: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub shortcut: String,
    /// Its action command, where that is not just its caption.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub command: String,
    /// The app's classes that handle it: actions, listeners, and what those delegate to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub handlers: Vec<String>,
    /// Digests of the code that its listeners run for this widget: one with the app's methods that
    /// are called and without their names, and one with their names alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub code: Vec<String>,
    /// The app's methods that this code calls itself, with their constant arguments, and its texts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<String>,
    /// For a table, the names of its columns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<String>,
}

/// A window, as it first appeared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Window {
    pub title: String,
    pub class: String,
    /// The start of its labels and messages, with each number written as `#`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub texts: Vec<String>,
}

/// The settings of a rip that change what an app shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Environment {
    pub locale: String,
    pub time_zone: String,
    pub screen: String,
}

impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "locale {}, time zone {} and screen {}", self.locale, self.time_zone, self.screen)
    }
}

/// Steps that the rip performed from an initial state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Path {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    pub steps: Vec<Step>,
}

impl Path {
    /// The name of the initial state.
    pub fn state(&self) -> &str {
        self.state.as_deref().unwrap_or(DEFAULT_STATE)
    }
}

/// One event right after another, or at the start of a test.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Edge {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    pub to: String,
}

/// An event that the rip did not perform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unexplored {
    pub event: String,
    pub reason: String,
}

/// A component behind which there may be more than the model has.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unoperated {
    /// Its address.
    pub widget: String,
    pub class: String,
    pub reason: String,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            format: FORMAT,
            incomplete: false,
            environment: None,
            naming: 0,
            start: Vec::new(),
            states: IndexMap::new(),
            launches: IndexMap::new(),
            signs_at_start: None,
            windows: IndexMap::new(),
            groups: IndexMap::new(),
            events: Vec::new(),
            paths: Vec::new(),
            ways: IndexMap::new(),
            trails: Vec::new(),
            unexplored: Vec::new(),
            unoperated: Vec::new(),
            added_edges: Vec::new(),
            removed_edges: Vec::new(),
            unreviewed: Vec::new(),
        }
    }
}

impl Model {
    pub(crate) fn load(path: &std::path::Path) -> Result<Self, FileError> {
        let model: Self = files::read_json(path, "expected a model, as `luthier rip` writes")?;
        files::check_format(path, model.format).map(|()| model)
    }

    pub fn save(&self, path: &std::path::Path) -> Result<(), FileError> {
        files::write_json(path, self)
    }
}
