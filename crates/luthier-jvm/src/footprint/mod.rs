//! Turns what an agent has noted of a launch into a footprint, and tells what a footprint's inputs
//! are like in the release at hand.
//!
//! One rule keeps this safe: whatever a launch read counts as a whole. There are two refinements. Of
//! a class that ran with probes, only its shape and the methods that ran count. Of a file whose
//! entries went into a table of texts, only its frame and the entries that were used count.

mod classes;
mod dependency;
mod inventory;
mod launch;
mod places;
mod settings;
mod storage;
mod texts;
mod trace;

pub use inventory::JvmInventory;
pub use trace::Evidence;
