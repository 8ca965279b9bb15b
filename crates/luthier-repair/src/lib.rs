//! Two graphs in: what changed, which tests that breaks, and how to repair them.
//!
//! | Folder | The question that it answers |
//! |---|---|
//! | `diff` | Which event became which, and which events and edges came or went? |
//! | `check` | Is a test usable as it is written, and if not, which changes broke it? |
//! | `repair` | Which legal test is nearest to one that broke? |
//! | `review` | What is news that the user must see, and what has the user decided about it? |
//!
//! A [`Comparison`] holds the two models with their events matched, and each folder adds the
//! methods for its own question. A [`Repairer`] gives each test's verdict and repairs.
//!
//! [`Rewrite`], with the types that it needs, is a supported interface. The other public items
//! exist for the `luthier` command.

mod check;
mod diff;
mod repair;
mod review;

pub use check::{Cause, Change, Impact, Undecided, Weight, weights};
pub use diff::{Comparison, Diff, Match, Method, ValueMatch, successor_of_value};
pub use repair::{
    Check, Edit, NoRepair, Repair, RepairResult, Repairer, Rewrite, Transformation, Unrepairable,
    Verdict,
};
pub use review::{Decisions, DecisionsFile, News, NewsCollector, Pending};
