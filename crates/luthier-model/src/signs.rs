//! What an event visibly did beside its [`crate::Effect`]. No walker needs it: it is kept so that
//! the next release can be held against it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::is_default;

/// What a rip saw and read when it performed an event, in any of the states that it tried.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Signs {
    /// The other widgets, labels and titles whose content changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<String>,
    /// The documents that it wrote into the app's home, with each number written as `#`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<String>,
    /// The errors that came up on the screen, with each number written as `#`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
    /// The stack traces in the app's output.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traces: Vec<Trace>,
    /// In a window that several events open: for each of them, whether it changed or wrote anything.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub acts_for: BTreeMap<String, bool>,
}

/// A stack trace that the app printed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trace {
    /// The exception and its message, with each number written as `#`.
    pub exception: String,
    /// It is not of the event thread, so another event may have caused it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub background: bool,
}

impl Signs {
    /// Of `changes` and of `writes`. That there are any matters most, and the first few say what.
    pub const MOST_LISTED: usize = 8;

    /// Adds what it lacks of `other`. The result is sorted.
    pub fn add(&mut self, other: &Self) {
        fn join<T: Clone + Ord>(own: &mut Vec<T>, other: &[T]) {
            own.extend_from_slice(other);
            own.sort();
            own.dedup();
        }
        join(&mut self.changes, &other.changes);
        join(&mut self.writes, &other.writes);
        join(&mut self.errors, &other.errors);
        join(&mut self.traces, &other.traces);
        for (opener, acts) in &other.acts_for {
            *self.acts_for.entry(opener.clone()).or_default() |= acts;
        }
    }
}
