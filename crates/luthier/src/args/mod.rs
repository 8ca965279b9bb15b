//! The arguments that several commands share.

mod app;
mod models;
mod reports;

use luthier_model::baseline::Oracle;

pub use app::{AppArgs, ProgramArgs, located};
pub use models::{CompareArgs, ModelArgs};
pub use reports::ReportArgs;

pub const SUITE_HELP: &str = "A file of tests, in JSON Lines or TOML, or a folder of such files";
pub const MODEL_HELP: &str = "A model, as `luthier rip` writes it";
pub const BUDGET_HELP: &str = "Stop ripping after this long, and mark the model as incomplete";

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
