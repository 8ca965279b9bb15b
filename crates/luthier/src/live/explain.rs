//! Why an app did not start, for a person.

use std::fmt::Write;
use std::path::Path;

use luthier_drive::LaunchError;
use luthier_model::files;

use crate::exit::Failure;

const LOG_LINES: usize = 30;
const SCREENSHOT: &str = "luthier-start.png";

/// Adds the app's own words, and saves what its screen showed.
pub(super) fn explain(LaunchError { mut message, log, screenshot }: LaunchError) -> Failure {
    let lines: Vec<&str> = log.lines().collect();
    if !lines.is_empty() {
        // The cause of a long stack trace is at its start, and that of a long log at its end.
        let is_frame = |line: &&&str| line.starts_with("\tat ");
        let mut shown: Vec<&str> = lines
            .chunk_by(|a, b| is_frame(&a) && is_frame(&b))
            .flat_map(|run| run.iter().take(4))
            .copied()
            .collect();
        shown.drain(..shown.len().saturating_sub(LOG_LINES));
        let _ = write!(message, "\nits output:\n  {}", shown.join("\n  "));
    }
    if let Some(png) = screenshot {
        let _ = match files::write_atomically(Path::new(SCREENSHOT), |out| out.write_all(&png)) {
            Ok(()) => write!(message, "\nits screen is saved as {SCREENSHOT}"),
            Err(error) => write!(message, "\n{error}"),
        };
    }
    Failure::Launch(message)
}
