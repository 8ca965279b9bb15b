//! Turns a test that broke into the nearest legal one, and says what that cost.
//!
//! The user's rules first rewrite the test into a `draft`. The `search`, or the paper's `classic`
//! method, then finds a `plan`: which steps to keep, and which to insert. Where a rip has followed the
//! test, the plan comes `from_trail`. So `carry_out` alone makes a [`Repair`] and accounts for what was lost.

mod baselines;
mod carry_out;
mod classic;
mod draft;
pub(crate) mod expectations;
mod from_trail;
pub(crate) mod plan;
mod repaired_test;
mod repairer;
mod result;
pub(crate) mod rewrite;
mod search;

pub use classic::Transformation;
pub use repaired_test::{Edit, Repair};
pub use repairer::{Check, Repairer, Unrepairable, Verdict};
pub use result::{NoRepair, RepairResult};
pub use rewrite::Rewrite;
