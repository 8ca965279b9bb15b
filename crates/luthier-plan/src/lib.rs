//! A graph in, tests out: what a suite covers, and tests for what it does not.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod coverage;
mod generator;
mod routes;
mod shuffle;
mod targets;

pub use coverage::{Coverage, Tally};
pub use generator::Generator;
pub use targets::{Cover, Target};
