//! Performs one test in a fresh app, and reports what each step changed.
//!
//! A step that is not there as written gets a stand-in, if the guide knows one among the events in
//! sight or a search has taught one. Nothing here judges a test. That is left to its replay.

mod expectations;
mod follower;
mod obstacles;
mod offered;
mod stand_ins;

pub use follower::{Learnt, follow};
