//! Jobs that take many launches. They reach the app only through a [`Bench`], so what decides
//! whether a release is green is tested in milliseconds on an app in memory.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod earlier;
mod regression;
mod repaired;
mod verify;

use luthier_drive::TestResult;
use luthier_model::Test;

pub use earlier::earlier;
pub use regression::{Regression, Standing, Tally};
pub use repaired::{Fate, NoRepair, Repaired, Totals};
pub use verify::{Tried, verified_repairs, verified_tests};

/// An app that tests can be replayed on.
pub trait Bench {
    /// The result of each test that was finished.
    fn replay(&mut self, tests: &[Test]) -> Vec<Option<TestResult>>;

    /// Whether a launch failed or the user interrupted, so that no further test will run.
    fn has_stopped(&self) -> bool;
}
