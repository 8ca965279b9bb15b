//! Makes a batch of probes in a running app, and reports what each step changed.
//!
//! The ripper touches an app only through the [`Visit`] here. An explorer decides how to get to a
//! place, and never what to try there, so batches can run side by side without changing the model.

mod aftereffects;
mod content_changes;
mod data_widgets;
mod dynamic_menus;
mod explorer;
mod fresh_processes;
mod going_back;
mod logbook;
mod navigation;
mod screen_reader;
mod screenshots;
mod shown_errors;
mod visit;
mod watching;

pub use content_changes::Change;
pub use fresh_processes::explore;
pub use screen_reader::read as read_screen;
pub use visit::{Notes, Visit, VisitError};
