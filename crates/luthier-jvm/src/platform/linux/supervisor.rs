//! A small process that stands between the host and everything that an app starts.
//!
//! It adopts orphans, so a script may put Java in the background and exit. It prints the exit
//! status of each process that it reaps. When its standard input closes, which also happens if the
//! host is killed, it kills whatever is left.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::sandbox::socket_guard;
use super::signals::BY_SIGNAL;
use crate::platform::supervision::{cannot_run, report};
pub use crate::platform::unix::shell;

/// Before the program, this makes the supervisor keep it from the Unix sockets of other programs.
pub const GUARD_SOCKETS: &str = "--guard-sockets";

static ENDING: AtomicBool = AtomicBool::new(false);

/// Runs `program`, and returns when it and all its descendants have ended.
pub fn supervise(program: &OsString, args: &[OsString]) {
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let (guard, program, args) = match args.split_first() {
        Some((guarded, args)) if program == GUARD_SOCKETS => {
            (socket_guard::install(), guarded, args)
        }
        _ => (Ok(()), program, args),
    };
    let spawned = guard.and_then(|()| {
        Command::new(program).args(args).stdin(Stdio::null()).stdout(io::stderr()).spawn()
    });
    if let Err(error) = spawned {
        report(cannot_run(program, &error));
        return;
    }
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        ENDING.store(true, Ordering::SeqCst);
        kill_children();
    });
    loop {
        match process::wait(WaitOptions::empty()) {
            // Each death hands us that process's children.
            Ok(_) if ENDING.load(Ordering::SeqCst) => kill_children(),
            Ok(Some((_, status))) => {
                let by_signal = status.terminating_signal().map(|signal| BY_SIGNAL + signal);
                let code = status.exit_status().or(by_signal);
                report(code.unwrap_or(0));
            }
            Ok(None) | Err(Errno::INTR) => {}
            Err(_) => return,
        }
    }
}

fn kill_children() {
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Some(pid) = entry.file_name().to_str().and_then(parse_pid) else { continue };
        if parent_of(&entry.path()) == Some(process::getpid()) {
            let _ = process::kill_process(pid, Signal::KILL);
        }
    }
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

/// A process's `stat` reads `PID (NAME) STATE PARENT …`, and the name may hold any character.
fn parent_of(process_folder: &Path) -> Option<Pid> {
    let stat = fs::read(process_folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let (_, after_name) = stat.rsplit_once(") ")?;
    parse_pid(after_name.split(' ').nth(1)?)
}
