//! How a job ends.

use std::fmt::Write;
use std::path::Path;

use luthier_drive::LaunchError;
use luthier_model::{FileError, files};

const LOG_LINES: usize = 30;
const FRAMES_OF_A_TRACE: usize = 4;
const SCREENSHOT: &str = "luthier-start.png";

/// A job was done.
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

/// A job could not be done.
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

impl Failure {
    /// Adds the app's own words to the message, and saves what its screen showed.
    pub fn of_launch(LaunchError { mut message, log, screenshot }: LaunchError) -> Self {
        let lines = telling_lines(&log);
        if !lines.is_empty() {
            let _ = write!(message, "\nits output:\n  {}", lines.join("\n  "));
        }
        if let Some(png) = screenshot {
            let saved = files::write_atomically(Path::new(SCREENSHOT), |out| out.write_all(&png));
            let _ = match saved {
                Ok(()) => write!(message, "\nits screen is saved as {SCREENSHOT}"),
                Err(error) => write!(message, "\n{error}"),
            };
        }
        Self::Launch(message)
    }
}

/// The cause of a long stack trace is at its start, and that of a long log at its end.
fn telling_lines(log: &str) -> Vec<&str> {
    let lines: Vec<&str> = log.lines().collect();
    let is_frame = |line: &str| line.starts_with("\tat ");
    let runs = lines.chunk_by(|a, b| is_frame(a) && is_frame(b));
    let mut shown: Vec<&str> =
        runs.flat_map(|run| run.iter().take(FRAMES_OF_A_TRACE)).copied().collect();
    shown.split_off(shown.len().saturating_sub(LOG_LINES))
}
