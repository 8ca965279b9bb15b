//! The `luthier` command.

mod account;
mod baselines;
mod changes;
mod commands;
mod config;
mod digest;
mod exit;
mod journal;
mod known;
mod live;
mod output;
mod replacing;
mod reports;
mod shard;
mod step_diffs;
mod unrepaired;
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
    /// Log what Luthier does with the app to standard error
    #[arg(long, short, global = true)]
    verbose: bool,
}

const EXIT_STATUS: &str = "Exit status: 0 nothing to report, 1 findings, 2 bad usage or input, \
3 the app could not be started, 130 interrupted.";

fn main() -> ExitCode {
    if let Some(status) = luthier_jvm::run_if_helper() {
        return status;
    }
    let cli = Cli::parse();
    if cli.verbose {
        let log = tracing_subscriber::fmt().with_writer(std::io::stderr);
        log.with_max_level(tracing_subscriber::filter::LevelFilter::DEBUG).init();
    }
    let result = cli.command.run(output::Output::new(cli.json));
    if let Err(failure) = &result {
        output::note(format_args!("error: {failure}"));
    }
    exit::code(&result)
}
