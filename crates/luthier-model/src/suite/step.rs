//! An event to perform, and what must hold afterwards.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Expectation;
use super::entry::{Entry, Fields, Scalar};

/// An event to perform. In a file it is an id, or an object that says more.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[schemars(with = "Entry")]
pub struct Step {
    pub event: String,
    /// Whether the app should exit here. Unsaid, it may do so in a test's last step.
    pub exits: Option<bool>,
    /// Whether the widget should refuse the value. Unsaid, the setting `strict` decides.
    pub refused: Option<bool>,
    /// When a person performed it, in seconds from the start of the recording.
    pub at: Option<f64>,
    /// What must hold before the next step. A file lists these after the step.
    pub then: Vec<Expectation>,
    pub(super) value: Option<Scalar>,
    /// So that a test that needs no repair is written back unchanged.
    pub(super) was_object: bool,
}

impl Step {
    pub fn new(event: impl Into<String>) -> Self {
        let (event, then) = (event.into(), Vec::new());
        Self { event, exits: None, refused: None, at: None, then, value: None, was_object: false }
    }

    pub fn with_value(self, value: Option<String>) -> Self {
        Self { value: value.map(Scalar::from), was_object: false, ..self }
    }

    /// The text to type, the row to select, the file to choose.
    pub fn value(&self) -> Option<&str> {
        self.value.as_ref().map(|value| value.text.as_str())
    }

    /// The event and its value, without what is expected of it or when it was recorded.
    pub fn bare(&self) -> Self {
        Self::new(&self.event).with_value(self.value().map(str::to_owned))
    }

    /// Whether the two do the same to an app.
    pub fn acts_like(&self, other: &Self) -> bool {
        self.event == other.event && self.value() == other.value()
    }

    /// Such as `Find > Text = "needle"`.
    pub fn describe(&self) -> String {
        self.value().map_or(self.event.clone(), |value| format!("{} = \"{value}\"", self.event))
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { exits, refused, at, was_object, .. } = *self;
        let says_more =
            self.value.is_some() || exits.is_some() || refused.is_some() || at.is_some();
        if !was_object && !says_more {
            return serializer.serialize_str(&self.event);
        }
        let (event, value) = (Some(self.event.clone()), self.value.clone());
        Fields { event, value, exits, refused, at, ..Fields::default() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Entry::deserialize(deserializer)? {
            Entry::Step(step) => Ok(step),
            _ => Err(de::Error::custom("only a step with an `event` can stand here")),
        }
    }
}
