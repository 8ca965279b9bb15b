//! The `luthier` binary also serves as its own helper processes, so that it is all there is to
//! install.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::platform::{SUPERVISE, supervise};
use crate::warm::{WARM_JVM, host_warm_jvm};

/// If this process was started as a supervisor or a warm JVM, does that job and gives its status.
pub fn run_if_helper() -> Option<ExitCode> {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    match &args[..] {
        [first, program, args @ ..] if first == SUPERVISE => {
            supervise(program, args);
            Some(ExitCode::SUCCESS)
        }
        [first, args @ ..] if first == WARM_JVM => {
            let why_not_started = host_warm_jvm(args);
            let _ = writeln!(io::stderr(), "{why_not_started}");
            Some(ExitCode::FAILURE)
        }
        _ => None,
    }
}
