//! Two graphs in: what changed, which tests that breaks, and how to repair them.
//!
//! A [`Comparison`] matches the events of two models and holds their [`Diff`]. A [`Repairer`]
//! gives each test's verdict and repairs. The crate is internal to the `luthier` command: its
//! items are not a stable interface.

mod alike;
mod beyond;
mod causes;
mod changed_behaviour;
mod classic;
mod comparison;
mod decisions;
mod decisions_file;
mod dialogs;
mod diff;
mod draft;
mod expectations;
mod impact;
mod ledger;
mod lost_effects;
mod matching;
mod news;
mod oracles;
mod outline;
mod repair;
mod repairer;
mod rewrite;
mod search;
mod selection;
mod unknown;

pub use causes::{Cause, Change};
pub use classic::Transformation;
pub use comparison::{Comparison, Method};
pub use decisions::Decisions;
pub use decisions_file::DecisionsFile;
pub use diff::Diff;
pub use impact::{Impact, Weight, weights};
pub use ledger::{Ledger, Treatment};
pub use matching::Match;
pub use news::{News, Pending};
pub use repair::{Edit, Repair};
pub use repairer::{Check, Repairer, Unrepairable, Verdict};
pub use rewrite::Rewrite;
