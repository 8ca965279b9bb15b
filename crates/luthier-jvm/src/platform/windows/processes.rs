//! Starting and ending processes. There is no supervisor yet.

use std::ffi::OsString;
use std::io::{self, Write};

use luthier_drive::Stop;
use tokio::process::Command;

pub const SUPERVISE: &str = "--supervise";

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub fn supervised() -> io::Result<Command> {
    super::unsupported()
}

pub fn supervise(_program: &OsString, _args: &[OsString]) {
    let _ = writeln!(io::stderr(), "{}", super::UNSUPPORTED);
}

pub fn shell(command_line: &str) -> [&str; 3] {
    ["cmd", "/c", command_line]
}

pub fn shield_from_interrupts(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn stop_on_interrupt(stop: &Stop) -> io::Result<()> {
    let mut presses = tokio::signal::windows::ctrl_c()?;
    let stop = stop.clone();
    tokio::spawn(async move {
        presses.recv().await;
        stop.request();
    });
    Ok(())
}

/// Whoever ends a process chooses its status, so that tells nothing.
pub fn is_kill(_status: i32) -> bool {
    false
}

/// A JVM that crashes exits with 1, as an app may do too.
pub fn is_abort(_status: i32) -> bool {
    false
}
