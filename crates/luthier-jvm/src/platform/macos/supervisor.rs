//! A small process that stands between the host and everything that an app starts.
//!
//! They share a group of processes, which it kills when its standard input closes. macOS lets no
//! process adopt orphans, so only the program's own exit status is known, and one that leaves the
//! group is lost.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

use super::signals::BY_SIGNAL;
use crate::platform::supervision::{cannot_run, report};
pub use crate::platform::unix::shell;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub fn supervise(program: &OsString, args: &[OsString]) {
    if let Err(error) = run(program, args) {
        report(cannot_run(program, &error));
    }
}

fn run(program: &OsString, args: &[OsString]) -> io::Result<()> {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::null()).stdout(io::stderr()).process_group(0);
    let mut child = command.spawn()?;
    let group = Pid::from_child(&child);
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        let _ = kill_process_group(group, Signal::KILL);
    });
    let status = child.wait()?;
    let code = status.code().or(status.signal().map(|signal| BY_SIGNAL + signal));
    report(code.unwrap_or(0));
    while test_kill_process_group(group).is_ok() {
        thread::sleep(BETWEEN_LOOKS);
    }
    Ok(())
}
