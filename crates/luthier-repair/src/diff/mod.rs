//! What changed between two models: which event became which, and which events and edges came or
//! went.
//!
//! This is worked out once for a pair of models, and knows nothing of a suite. Checking, repair and
//! review all read the one [`Comparison`], so they agree on what was renamed and what was deleted.

pub(crate) mod comparison;
mod data;
mod events_and_edges;
mod matching;
pub(crate) mod outline;
mod successors;
mod unexplored;
pub(crate) mod values;

pub use comparison::{Comparison, Method};
pub use events_and_edges::Diff;
pub use matching::{Match, ValueMatch};
pub use values::successor_of_value;
