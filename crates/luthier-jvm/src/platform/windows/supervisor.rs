//! A small process that stands between the host and everything that an app starts.
//!
//! It keeps them in a job, so a script may put Java in the background and exit. It prints the exit
//! status of its program, and then that of each process that ends later. When its standard input
//! closes, which also happens if the host is killed, it ends the job. So does its own death.
//!
//! The program is started by a second process of ours, within the job and on the app's desktop.
//! That one can use the standard library, which knows how to quote for a batch file.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, thread};

use windows_sys::Win32::System::Environment::GetCommandLineW;

use super::desktop::DESKTOP;
use super::job::{Job, News, Process};
use super::scratch::{SWEEP, sweep};
use crate::platform::supervision::{NOT_STARTED, SUPERVISE, cannot_run, report};

/// In place of a program, this marks the second process. The first one's whole command follows.
const WITHIN_THE_JOB: &str = "--within-the-job";

/// In place of a program, this has the next word run as a command line.
const SHELL: &str = "--shell";

pub fn shell(command_line: &str) -> [&str; 2] {
    [SHELL, command_line]
}

pub fn supervise(program: &OsString, args: &[OsString]) {
    match args {
        [folder] if program == SWEEP => sweep(folder.as_ref()),
        [_luthier, _supervise, own, args @ ..] if program == WITHIN_THE_JOB => {
            std::process::exit(run(own, args).unwrap_or_else(|why| cannot_run(own, &why)))
        }
        _ => watch_the_job().unwrap_or_else(|why| report(cannot_run(program, &why))),
    }
}

fn run(program: &OsString, args: &[OsString]) -> io::Result<i32> {
    let mut command;
    match args {
        [line] if program == SHELL => {
            command = Command::new("cmd.exe");
            command.args(["/d", "/s", "/c"]).raw_arg(format!("\"{}\"", line.display()));
        }
        _ => {
            // As in a shell, `run` may be `run.bat`.
            command = Command::new(which::which(program).unwrap_or_else(|_| program.into()));
            command.args(args);
        }
    }
    let status = command.env_remove(DESKTOP).stdin(Stdio::null()).status()?;
    Ok(status.code().unwrap_or(NOT_STARTED))
}

#[allow(unsafe_code)]
fn own_command_line() -> OsString {
    // SAFETY: the line ends with a zero, and lasts as long as the process.
    unsafe {
        let line = GetCommandLineW();
        let length = (0..).take_while(|&position| *line.add(position) != 0).count();
        OsString::from_wide(std::slice::from_raw_parts(line, length))
    }
}

fn watch_the_job() -> io::Result<()> {
    let job = Arc::new(Job::create()?);
    let mut line = OsString::from(format!("luthier {SUPERVISE} {WITHIN_THE_JOB} "));
    line.push(own_command_line());
    let first = job.start(&env::current_exe()?, &line, env::var_os(DESKTOP).as_deref())?;
    let to_end = Arc::clone(&job);
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        to_end.end_all();
    });
    let first_id = first.id;
    // One that had ended before it could be opened is `None`.
    let mut alive = HashMap::from([(first_id, Some(first))]);
    loop {
        let news = job.news()?;
        // Under Wine, a new process has no name yet.
        alive.retain(|_, process| !process.as_ref().is_some_and(serves_the_others));
        match news {
            News::Started(id) => {
                alive.entry(id).or_insert_with(|| Process::open(id).ok());
            }
            News::Ended(id) => {
                let ended = alive.remove(&id).flatten().filter(|_| !alive.contains_key(&first_id));
                if let Some(process) = ended {
                    report(process.wait());
                }
                if alive.is_empty() {
                    job.end_all();
                }
            }
            // A job that was ended does not tell of each process.
            News::NoneIsLeft => {
                alive.values().flatten().for_each(|process| report(process.wait()));
                return Ok(());
            }
        }
    }
}

/// The system starts these for a new console or desktop. They end after the app, and their status
/// would hide its own.
fn serves_the_others(process: &Process) -> bool {
    let program = process.program().to_lowercase();
    [r"\conhost.exe", r"\explorer.exe"].iter().any(|name| program.ends_with(name))
}
