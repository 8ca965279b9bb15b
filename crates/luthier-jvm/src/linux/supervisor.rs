//! A small process that stands between the host and everything that an app starts.
//!
//! It adopts orphans, so a script may put Java in the background and exit. It prints the exit
//! status of each process that it reaps. When its standard input closes, which also happens if the
//! host is killed, it kills whatever is left.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, thread};

use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};

/// The first argument that makes the `luthier` binary call [`supervise`] with the rest.
pub const SUPERVISE: &str = "--supervise";

/// Before the program, this makes the supervisor keep it from the Unix sockets of other programs.
pub(super) const GUARD_SOCKETS: &str = "--guard-sockets";

/// The status of a program that could not be started, as a shell gives it.
pub(super) const NOT_STARTED: &str = "127";

static ENDING: AtomicBool = AtomicBool::new(false);

/// A command that supervises the program given as its further arguments.
pub fn supervised() -> io::Result<tokio::process::Command> {
    let mut command = tokio::process::Command::new(env::current_exe()?);
    command.arg(SUPERVISE);
    Ok(command)
}

/// Runs `program`, and returns when it and all its descendants have ended.
pub fn supervise(program: &OsString, args: &[OsString]) {
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let (guard, program, args) = match args.split_first() {
        Some((guarded, args)) if program == GUARD_SOCKETS => {
            (super::socket_guard::install(), guarded, args)
        }
        _ => (Ok(()), program, args),
    };
    let spawned = guard.and_then(|()| {
        Command::new(program).args(args).stdin(Stdio::null()).stdout(io::stderr()).spawn()
    });
    if let Err(error) = spawned {
        let _ = writeln!(io::stderr(), "cannot run {}: {error}", program.display());
        let _ = writeln!(io::stdout(), "{NOT_STARTED}");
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
                let code = status.exit_status().or(status.terminating_signal().map(|n| 128 + n));
                let _ = writeln!(io::stdout(), "{}", code.unwrap_or(0));
            }
            Ok(None) | Err(Errno::INTR) => {}
            Err(_) => return,
        }
    }
}

fn kill_children() {
    let own = process::getpid().as_raw_nonzero().to_string();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let pid = entry.file_name().to_str().and_then(|n| Pid::from_raw(n.parse().ok()?));
        let Some(pid) = pid else { continue };
        let stat = fs::read(entry.path().join("stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        if stat.rsplit_once(") ").and_then(|(_, fields)| fields.split(' ').nth(1)) == Some(&own) {
            let _ = process::kill_process(pid, Signal::KILL);
        }
    }
}
