//! Signals, and what they mean.

use std::io;

use luthier_drive::Stop;
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

/// The supervisor reports a death by a signal as a shell does: its number added to this.
pub const BY_SIGNAL: i32 = 128;

/// Lets Ctrl-C reach only the host, which then ends things in order.
pub fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

/// From now on, Ctrl-C or a request to terminate sets `stop` and does not end the host.
pub fn stop_on_interrupt(stop: &Stop) -> io::Result<()> {
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let mut signals = signal(kind)?;
        let stop = stop.clone();
        tokio::spawn(async move {
            signals.recv().await;
            stop.request();
        });
    }
    Ok(())
}

/// Whether an exit status says that something outside ended the process.
pub fn is_kill(status: i32) -> bool {
    status == BY_SIGNAL + libc::SIGKILL || status == BY_SIGNAL + libc::SIGTERM
}

/// Whether it says that a JVM has crashed.
pub fn is_abort(status: i32) -> bool {
    status == BY_SIGNAL + libc::SIGABRT
}
