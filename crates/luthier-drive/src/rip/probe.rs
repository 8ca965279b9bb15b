//! What the planner asks of an explorer, and what comes back.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use luthier_model::{Screens, Signs, Step};
use serde::{Deserialize, Serialize};

use super::catalog::Catalog;
use super::explore::Change;
use super::place_tree::{Place, PlaceIx};
use super::screen_view::View;
use crate::LaunchError;

/// A step, after its gates: the tabs to select and the menus to open on the way to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    pub gates: Vec<Step>,
    pub step: Step,
    /// A test had to wait for it.
    pub is_late: bool,
}

impl Move {
    /// A step with no tab or menu before it.
    pub fn direct(step: Step) -> Self {
        Self::through(Vec::new(), step)
    }

    pub fn through(gates: Vec<Step>, step: Step) -> Self {
        Self { gates, step, is_late: false }
    }
}

/// Why a probe is made, which decides what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Purpose {
    /// To see an initial state.
    Survey,
    /// To get to the window that a partial rip is about.
    Approach,
    /// To learn what an event does.
    First,
    /// To learn whether it does something else with another value.
    Value,
    /// To learn whether it does something else in another state.
    Again,
    /// To fill in a form, so that its buttons can be tried on it.
    Fill,
    /// To learn what a button does on a form that is filled in.
    Submit,
    /// To learn whether it does the same with one field left out.
    Narrow,
    /// To learn whether a button does something else once the boxes beside it are switched.
    Tick,
    /// To learn what a dialog remembers when it is opened again.
    Reopen,
    /// To learn what an event of the user's tests does, by the way that an earlier rip took.
    Way,
    /// To get at what shows only while the job of an event is at work.
    Hurry,
    /// To learn what steps do that a search has found, or that open a file.
    Found,
    /// To find a step that a test misses.
    Search,
}

impl Purpose {
    /// Whether the probe needs an app to itself. A form may remember what it was given, and a record
    /// may be there already.
    pub fn needs_a_fresh_app(self) -> bool {
        matches!(self, Self::Narrow | Self::Tick | Self::Reopen | Self::Found)
    }
}

/// Something to try at a place.
#[derive(Clone, Debug)]
pub struct Probe {
    pub place: PlaceIx,
    pub moves: Vec<Move>,
    pub purpose: Purpose,
    /// Shared by probes of which each undoes the other, such as the rows of one list.
    pub choice: Option<String>,
}

/// One step, and what came of it. In a [log](super::RipLog), each view is a number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transition<V = Rc<View>> {
    pub step: Step,
    pub before: V,
    /// `None` if the app exited or froze.
    pub after: Option<V>,
    pub exits: bool,
    pub fault: Option<String>,
    pub changes: Vec<Change>,
    /// Without what is in `changes`, of which some may yet turn out to be gauges.
    pub signs: Signs,
    /// A button came and went while the step was waited for.
    pub had_passing_controls: bool,
    /// An earlier rip saw it, and nothing that it depended on has changed since.
    #[serde(skip)]
    pub is_inherited: bool,
}

impl<V> Transition<V> {
    pub fn with_views<W>(self, mut convert: impl FnMut(V) -> W) -> Transition<W> {
        Transition {
            before: convert(self.before),
            after: self.after.map(convert),
            step: self.step,
            exits: self.exits,
            fault: self.fault,
            changes: self.changes,
            signs: self.signs,
            had_passing_controls: self.had_passing_controls,
            is_inherited: self.is_inherited,
        }
    }
}

impl Transition {
    /// The view afterwards, unless the step changed the app's language. The model leaves that out,
    /// as it would have every event twice.
    pub fn after_in_the_same_language(&self) -> Option<&Rc<View>> {
        self.after.as_ref().filter(|after| !after.relabels(&self.before))
    }
}

/// What came of a probe.
#[derive(Clone, Serialize, Deserialize)]
pub enum Finding<V = Rc<View>> {
    Performed {
        /// The view before the first move.
        start: V,
        transitions: Vec<Transition<V>>,
        /// The values that the last move's widget offered.
        choices: Vec<String>,
    },
    /// With the reason.
    Impossible(String),
}

impl<V> Finding<V> {
    pub fn transitions(&self) -> &[Transition<V>] {
        match self {
            Self::Performed { transitions, .. } => transitions,
            Self::Impossible(_) => &[],
        }
    }
}

/// For each menu of a menu bar that the app may rebuild, whether opening it does only that.
pub type HarmlessMenus = BTreeMap<String, bool>;

/// For each widget or label that was watched for a while, whether it changes by itself.
pub type Gauges = BTreeMap<String, bool>;

/// Probes for one explorer, with all that it may know.
#[derive(Clone)]
pub struct Batch {
    pub probes: Vec<Probe>,
    pub places: HashMap<PlaceIx, Place>,
    pub harmless: HarmlessMenus,
    pub gauges: Gauges,
}

/// What an explorer found in a batch.
#[derive(Default)]
pub struct Report {
    /// Without a finding if the rip was stopped first.
    pub probes: Vec<(Probe, Option<Finding>)>,
    /// Places whose moves, in a fresh app, led somewhere other than was first seen.
    pub corrections: Vec<(PlaceIx, Vec<Transition>)>,
    pub catalog: Catalog,
    /// Each view that had an event which was new to the batch, whatever came of its probe.
    pub glimpses: Vec<Rc<View>>,
    pub harmless: HarmlessMenus,
    pub gauges: Gauges,
    /// Of all its launches.
    pub at_start: Signs,
    pub screens: Screens,
    pub launches: usize,
    pub start_fault: Option<String>,
    pub failure: Option<LaunchError>,
}
