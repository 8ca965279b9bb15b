//! Makes a batch of probes in a running app, and reports what each step changed.
//!
//! This is the only part of the ripper that touches an app. It decides how to get to a place, and
//! never what to try there, so batches can run side by side without changing the model.

mod aftereffects;
mod content_changes;
mod dynamic_menus;
mod explorer;
mod going_back;
mod navigation;
mod screen_reader;
mod screenshots;
mod shown_errors;
mod visit;
mod watching;

pub use content_changes::Change;
pub use explorer::explore;
