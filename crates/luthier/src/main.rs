//! The `luthier` command: arguments and configuration in, one call, exit status out.

mod args;
mod commands;
mod config;
mod help;
mod launch;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser};
use luthier_report::{Output, note};
use luthier_workflow::{Done, Failure};

/// Keeps a Swing application tested without maintaining GUI tests by hand.
#[derive(Parser)]
#[command(version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Print one JSON document on standard output
    #[arg(long, global = true)]
    json: bool,
    /// Log what Luthier does with the app to standard error
    #[arg(long, short, global = true)]
    verbose: bool,
}

const EXIT_STATUS: &str = "Exit status: 0 nothing to report, 1 findings, 2 bad usage or input, \
3 the app could not be started, 130 interrupted.";

/// The limits on nesting are made for this much. Windows gives a process's first thread an eighth.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    if let Some(status) = luthier_jvm::run_if_helper() {
        return status;
    }
    let thread = std::thread::Builder::new().name("main".into()).stack_size(STACK_BYTES);
    let ended = thread.spawn(run).expect("a thread can be started").join();
    ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn run() -> ExitCode {
    let matches = help::with_grouped_commands().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if cli.verbose {
        let log = tracing_subscriber::fmt().with_writer(std::io::stderr);
        log.with_max_level(tracing_subscriber::filter::LevelFilter::DEBUG).init();
    }
    let result = cli.command.run(if cli.json { Output::Json } else { Output::Lines });
    if let Err(failure) = &result {
        note(format_args!("error: {failure}"));
    }
    // These numbers are part of the contract.
    ExitCode::from(match result {
        Ok(Done::NothingToReport) => 0,
        Ok(Done::Findings) => 1,
        Err(Failure::Usage(_) | Failure::File(_)) => 2,
        Err(Failure::Launch(_)) => 3,
        Err(Failure::Interrupted) => 130,
    })
}
