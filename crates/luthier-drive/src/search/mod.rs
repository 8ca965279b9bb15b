//! Searches that decide each step by what the app shows, and need no model.
//!
//! A [`pilot`] performs steps in one launch, and notes the *marks* that each reaches: blocks of the
//! app's code, and events that it performs or enables. A [`walk`] chooses those steps by the
//! [`experience`] of earlier launches, and completes [`forms`] on its way. A rip uses this to find
//! [`ways`] to what it could not enable, and `smoke` for its [`guided`] search.

mod accepted;
mod annotate;
mod bounds;
mod experience;
mod forms;
mod gestures;
mod guided;
mod launches;
mod legs;
mod outcome;
mod pilot;
mod shorten;
mod suite;
mod sweep;
mod walk;
pub(crate) mod ways;

pub(crate) use accepted::accepted_values;
pub use annotate::with_expectations;
pub(crate) use forms::{cancels, confirms};
pub use guided::{Crash, Guided, Limit, Standing};
pub(crate) use launches::Launches;
