//! How a command ends. The numbers are part of the contract.

use std::process::ExitCode;

use luthier_model::FileError;

/// A command did its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Done {
    NothingToReport,
    Findings,
}

impl Done {
    pub fn with_findings(any: bool) -> Self {
        if any { Self::Findings } else { Self::NothingToReport }
    }
}

/// A command could not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    File(#[from] FileError),
    /// The app or its environment could not be started.
    #[error("{0}")]
    Launch(String),
    #[error("interrupted")]
    Interrupted,
}

pub fn code(result: &Result<Done, Failure>) -> ExitCode {
    ExitCode::from(match result {
        Ok(Done::NothingToReport) => 0,
        Ok(Done::Findings) => 1,
        Err(Failure::Usage(_) | Failure::File(_)) => 2,
        Err(Failure::Launch(_)) => 3,
        Err(Failure::Interrupted) => 130,
    })
}
