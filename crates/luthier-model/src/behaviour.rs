//! What a ripped model knows beyond one step: how each event changes the state of the GUI.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::is_default;
use crate::suite::NO_WAIT;

/// The change that an event, or the start of the app, was seen to make.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub closes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opens: Vec<Opened>,
    /// The menu or popup that is open afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub menu: Option<String>,
    /// Tabs that become selected.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub selects: Vec<String>,
    /// Events that it enables or shows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enables: Vec<String>,
    /// Events that it disables or hides.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disables: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub exits: bool,
    /// The crash or freeze that it caused. No way to another event should lead through it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
}

/// A window that an event opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opened {
    pub window: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modal: bool,
    /// What it says, if it is a message box, with each number written as `#`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

/// What a window may remember while it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kept {
    /// Which boxes are ticked, and what its own switches and choices have enabled or disabled.
    Settings,
    /// Which tabs are selected.
    Tabs,
}

/// The effect of an event in a particular state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    #[serde(rename = "if")]
    pub condition: Condition,
    /// Only a test brought this case about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_in_tests: bool,
    pub effect: Effect,
}

/// Holds when all its parts do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// The step gives this value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// The step gives a value, whichever it is, and does not leave the choice to Luthier.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub any_value: bool,
    /// With `false`, the step does not wait for the job that it starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait: Option<bool>,
    /// The test began in this initial state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    /// This event opened the window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opened_by: Option<String>,
    /// These events are shown and enabled, though perhaps in a closed menu or tab.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enabled: Vec<String>,
    /// These are not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disabled: Vec<String>,
    /// These events were performed since their windows opened. A check box counts while it is not
    /// as its `ticked` says.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<String>,
    /// These were last given these values, since their windows opened.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub holds: BTreeMap<String, String>,
}

impl Condition {
    /// The [cue](crate::Step::cue) that a step must have for it to hold.
    pub fn cue(&self) -> Option<&str> {
        self.value.as_deref().or((self.wait == Some(false)).then_some(NO_WAIT))
    }
}
