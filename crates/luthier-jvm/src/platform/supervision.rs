//! How the host starts a supervisor, and what one says to it, on every system.

use std::ffi::OsStr;
use std::io::{self, Write};

/// The first argument that makes the `luthier` binary call [`super::supervise`] with the rest.
pub const SUPERVISE: &str = "--supervise";

/// The status of a program that could not be started, as a shell gives it.
pub(super) const NOT_STARTED: i32 = 127;

/// A command that supervises the program given as its further arguments.
pub fn supervised() -> io::Result<tokio::process::Command> {
    let mut command = tokio::process::Command::new(std::env::current_exe()?);
    command.arg(SUPERVISE);
    Ok(command)
}

/// Tells the host the exit status of a process.
pub(super) fn report(status: i32) {
    let _ = writeln!(io::stdout(), "{status}");
}

/// Says so in the app's output, and gives the status to report.
pub(super) fn cannot_run(program: &OsStr, why: &io::Error) -> i32 {
    let _ = writeln!(io::stderr(), "cannot run {}: {why}", program.display());
    NOT_STARTED
}
