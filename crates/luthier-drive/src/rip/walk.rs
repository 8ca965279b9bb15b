//! What comes of following one test, and what the rip learns from one test for the others.

use std::rc::Rc;

use luthier_model::Step;

use super::probe::Transition;
use super::screen_view::View;
use crate::screen::Unavailable;

/// One test as it was performed in a fresh app.
#[derive(Clone)]
pub struct Walk {
    /// The test's position in the suite.
    pub test: usize,
    pub start: Rc<View>,
    pub legs: Vec<Leg>,
    /// The steps that were left out, because they are nowhere to be found.
    pub gone: Vec<String>,
    /// The first step that could not be performed in any way, and why.
    pub trouble: Option<String>,
    /// The number of the step that ended it and why, if a search may yet find a way round.
    pub stuck_at: Option<(usize, Obstacle)>,
}

/// One step of a walk. The fields are those of a [`luthier_model::Passage`].
#[derive(Clone)]
pub struct Leg {
    /// Its step has the event's id, and a value with the captured texts filled in.
    pub transition: Transition,
    pub written: Option<String>,
    pub value: Option<String>,
    pub replaces: Option<String>,
    pub rows: Vec<String>,
    pub is_late: bool,
}

impl Leg {
    /// The innermost menu or popup that is open after it.
    pub fn open_menu(&self) -> Option<&str> {
        self.transition.after.as_ref()?.menus.last().map(String::as_str)
    }
}

/// A step that cannot be performed as it is written. Tests that one change stops have equal values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Obstacle {
    pub written: String,
    pub hindrance: Hindrance,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hindrance {
    /// The address fits nothing.
    Absent,
    /// It fits several widgets, which are all in sight.
    Ambiguous,
    /// It is in a closed menu, or on another tab.
    Concealed,
    /// The modal dialog of this name is in the way.
    Dialog(String),
    /// It is disabled, or does not take the step's value. No search can mend that.
    Refused(Option<String>),
}

impl Obstacle {
    pub fn new(step: &Step, why: &Unavailable) -> Self {
        let hindrance = match why {
            Unavailable::NoWindow { .. }
            | Unavailable::Missing { .. }
            | Unavailable::NoSuchAction { .. } => Hindrance::Absent,
            Unavailable::Ambiguous(_) => Hindrance::Ambiguous,
            Unavailable::MenuClosed(_) | Unavailable::TabNotSelected(_) => Hindrance::Concealed,
            Unavailable::BehindModal { name, .. } => Hindrance::Dialog(name.clone()),
            Unavailable::Disabled | Unavailable::Covered | Unavailable::Refused(_) => {
                Hindrance::Refused(step.value().map(str::to_owned))
            }
        };
        Self { written: step.event.clone(), hindrance }
    }
}

/// What a search has found out about an obstacle.
#[derive(Clone, Debug)]
pub enum Lesson {
    /// After these steps, the event of this id takes the step's place.
    Detour { steps: Vec<Step>, id: String },
    /// The step is nowhere around. With `is_thorough`, the search ended because nothing was left.
    NoWay { is_thorough: bool },
}
