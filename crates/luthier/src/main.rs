//! The `luthier` command.

mod commands;
mod exit;
mod output;
mod repaired;
mod versions;

use std::process::ExitCode;

use clap::Parser;

/// Keeps a Swing application tested without maintaining GUI tests by hand.
#[derive(Parser)]
#[command(version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Print one JSON document on standard output
    #[arg(long, global = true)]
    json: bool,
}

const EXIT_STATUS: &str = "Exit status: 0 nothing to report, 1 findings, 2 bad usage or input, \
3 the app could not be started.";

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = cli.command.run(output::Output::new(cli.json));
    if let Err(failure) = &result {
        output::note(format_args!("error: {failure}"));
    }
    exit::code(&result)
}
