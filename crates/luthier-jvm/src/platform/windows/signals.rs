//! Ctrl-C, and what an exit status means.

use std::io;

use luthier_drive::Stop;
use tokio::process::Command;
use tokio::signal::windows::{ctrl_break, ctrl_c};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// It gets a console of its own, which does not show, and which the app's processes then share.
pub fn shield_from_interrupts(command: &mut Command) {
    command.creation_flags(CREATE_NO_WINDOW);
}

pub fn stop_on_interrupt(stop: &Stop) -> io::Result<()> {
    let (mut interrupts, mut breaks, stop) = (ctrl_c()?, ctrl_break()?, stop.clone());
    tokio::spawn(async move {
        // They stay open, or a second press would end the host at once.
        loop {
            tokio::select! {
                _ = interrupts.recv() => stop.request(),
                _ = breaks.recv() => stop.request(),
            }
        }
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
