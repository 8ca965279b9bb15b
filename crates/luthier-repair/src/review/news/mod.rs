//! What a repair must not hide: the changes that the user has to see and accept.
//!
//! A new kind of news is a variant of [`News`], and a file in this folder that finds it. If the two
//! models alone show it, `changed_behaviour` asks for it. If it takes a test, `in_tests` does.
//! `from_trails` asks the same questions of each step that both rips have followed.

mod changed_behaviour;
mod from_trails;
mod in_tests;
mod lost_effects;
mod new_dialogs;
mod new_errors;
pub(super) mod removed_features;

use std::fmt;

use luthier_model::text::count;
use serde::Serialize;

/// A change that may be a regression.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum News {
    /// A feature is gone, with this many events of the menus and windows that only it opened.
    Removed { event: String, inside: usize },
    /// Repairs leave out this event, which acted, closed or exited, or change what an expectation means.
    Lost { event: String },
    /// Repairs insert this event, which acts.
    Inserted { event: String },
    /// Repairs choose a row or column that may only have taken the place of the test's. The text has both.
    Row { event: String, text: String },
    /// An event, or the start of the app, opens a window that it did not open before.
    Dialog { event: Option<String>, window: String, text: Option<String> },
    /// A test has no repair, although nothing in it was removed.
    Dropped { test: String },
    /// An event crashes or freezes the app, and did not before.
    Fault { event: String, text: String },
    /// An event, or the start of the app, brings up an error in a label, a text or a known window.
    Error { event: Option<String>, text: String },
    /// An event, or the start of the app, prints a stack trace that it did not print before.
    Trace { event: Option<String>, text: String },
    /// An event has ceased to do something. The text says what.
    Inert { event: String, text: String },
    /// A test performs this event, and the new rip ended before it could see what the event does.
    Unchecked { event: String },
}

/// The event, or a word for the start of the app.
fn actor(event: &Option<String>) -> &str {
    event.as_deref().unwrap_or("starting")
}

impl News {
    /// Its list in the decisions file, and its text there.
    pub(crate) fn entry(&self) -> (&'static str, String) {
        match self {
            Self::Removed { event, .. } => ("removed", event.clone()),
            Self::Lost { event } => ("lost", event.clone()),
            Self::Inserted { event } => ("inserted", event.clone()),
            Self::Row { event, text } => ("inserted", format!("{event} = {text}")),
            Self::Dropped { test } => ("dropped", test.clone()),
            Self::Fault { event, text } => ("behaviour", format!("{event} crashes with {text}")),
            Self::Error { event, text } => ("behaviour", format!("{} shows {text}", actor(event))),
            Self::Trace { event, text } => ("behaviour", format!("{} prints {text}", actor(event))),
            Self::Inert { event, text } => ("behaviour", format!("{event} {text}")),
            Self::Unchecked { event } => ("behaviour", format!("{event} is not compared")),
            Self::Dialog { event, window, text } => {
                let text = text.as_ref().map(|text| format!(": {text}")).unwrap_or_default();
                ("dialogs", format!("{} opens {window}{text}", actor(event)))
            }
        }
    }

    /// Its text in the decisions file, if accepting it could hide a fault of a later release.
    pub fn of_this_release(&self) -> Option<String> {
        let (list, text) = self.entry();
        matches!(list, "removed" | "dialogs" | "behaviour").then_some(text)
    }

    /// The event or test that it is about, or else the window.
    pub fn subject(&self) -> &str {
        match self {
            Self::Removed { event, .. } | Self::Lost { event } | Self::Inserted { event } => event,
            Self::Dialog { event, window, .. } => event.as_ref().unwrap_or(window),
            Self::Fault { event, .. }
            | Self::Inert { event, .. }
            | Self::Row { event, .. }
            | Self::Unchecked { event } => event,
            Self::Error { event, .. } | Self::Trace { event, .. } => actor(event),
            Self::Dropped { test } => test,
        }
    }

    /// Whether it says that an event behaves otherwise, and which. The inner `None` is the start.
    pub fn suspect(&self) -> Option<Option<&str>> {
        match self {
            Self::Dialog { event, .. } | Self::Error { event, .. } | Self::Trace { event, .. } => {
                Some(event.as_deref())
            }
            Self::Inert { event, .. } => Some(Some(event)),
            _ => None,
        }
    }

    /// The text that other events may share with it.
    pub(super) fn quote(&self) -> Option<&str> {
        match self {
            Self::Dialog { text, .. } => text.as_deref(),
            Self::Fault { text, .. }
            | Self::Error { text, .. }
            | Self::Trace { text, .. }
            | Self::Inert { text, .. } => Some(text),
            _ => None,
        }
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Removed { event, inside: 0 } => write!(f, "\"{event}\" was removed"),
            Self::Removed { event, inside } => {
                write!(f, "\"{event}\" was removed, with {} behind it", count(*inside, "event"))
            }
            Self::Lost { event } => write!(f, "repairs lose \"{event}\""),
            Self::Inserted { event } => write!(f, "repairs insert \"{event}\", which acts"),
            Self::Row { event, text } => write!(f, "in \"{event}\", repairs choose {text}"),
            Self::Dropped { test } => write!(f, "the test \"{test}\" can no longer run"),
            Self::Fault { event, text } => write!(f, "\"{event}\" now crashes or freezes: {text}"),
            Self::Error { event: Some(event), text } => {
                write!(f, "\"{event}\" now shows the error \"{text}\"")
            }
            Self::Error { event: None, text } => {
                write!(f, "the app now starts with the error \"{text}\"")
            }
            Self::Trace { event: Some(event), text } => {
                write!(f, "\"{event}\" now prints a stack trace: {text}")
            }
            Self::Trace { event: None, text } => {
                write!(f, "the app now prints a stack trace as it starts: {text}")
            }
            Self::Inert { event, text } => write!(f, "\"{event}\" {text}"),
            Self::Unchecked { event } => {
                write!(f, "the rip did not see what \"{event}\" does now; give it a larger budget")
            }
            Self::Dialog { event, window, text } => {
                match event {
                    Some(event) => write!(f, "\"{event}\" now opens \"{window}\"")?,
                    None => write!(f, "the app now starts with \"{window}\"")?,
                }
                text.iter().try_for_each(|text| write!(f, ", which says \"{text}\""))
            }
        }
    }
}
