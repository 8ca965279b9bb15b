//! The arguments that several commands share.

mod app;
mod models;
mod reports;

use std::time::Duration;

use luthier_model::baseline::Oracle;

use crate::config::Seconds;
pub use app::{AppArgs, ProgramArgs, located};
pub use models::{CompareArgs, ModelArgs};
pub use reports::ReportArgs;

pub const SUITE_HELP: &str = "A file of tests, in JSON Lines or TOML, or a folder of such files";
pub const MODEL_HELP: &str = "A model, as `luthier rip` writes it";
pub const BUDGET_HELP: &str = "Explore for at most this long beyond the tests that are followed, and \
                               then mark the model as incomplete; 0 follows the tests alone";

/// Unlike a timeout, a budget may be 0.
pub fn parse_budget(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(0.0) => Ok(Duration::ZERO),
        _ => match text.parse::<Seconds>() {
            Ok(seconds) => Ok(seconds.0),
            Err(_) => Err("expected a number of seconds, from 0 to 1000000"),
        },
    }
}

/// When the GUI is compared with a baseline.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum When {
    /// After the last event
    Last,
    /// After each event that opens or closes a window, and after the last
    #[default]
    Windows,
    /// After every event
    All,
}

impl From<When> for Oracle {
    fn from(when: When) -> Self {
        match when {
            When::Last => Self::Last,
            When::Windows => Self::Windows,
            When::All => Self::All,
        }
    }
}
