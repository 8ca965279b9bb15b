//! The commands. Each turns its arguments into a job of `luthier-workflow`, and runs that.

mod accept;
mod audit;
mod describe;
mod doctor;
mod export;
mod generate;
mod impact;
mod import;
mod init;
mod look;
mod mcp;
mod merge;
mod open;
mod pause;
mod record;
mod regress;
mod repair;
mod replay;
mod review;
mod rip;
mod select;
mod serve;
mod show;
mod smoke;

use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::offline::{check, coverage, diff};
use luthier_workflow::{Done, Failure};

use crate::args::{MODEL_HELP, ModelArgs, SUITE_HELP};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Bring a model and a suite up to a new version of the app, and say what needs attention
    Regress(regress::Args),
    /// Look for crashes and freezes, and give the shortest way to each
    Smoke(smoke::Args),
    /// Explore an app and write its model
    Rip(rip::Args),
    /// Write a suite that covers a model
    Generate(generate::Args),
    /// Turn what you do in the app, or what existing GUI tests do, into tests
    Record(record::Args),
    /// Show the running app on a local page, to record, run, mend and review tests there
    Open(open::Args),
    /// Print what the app shows, as addresses with their values
    Look(look::Args),
    /// Let an MCP client drive the app, and keep what it does as a test
    Mcp(mcp::Args),
    /// Run apps for the Java client
    #[command(hide = true)]
    Serve(serve::Args),
    /// Say how much of a model a suite covers, and what it leaves out
    Coverage {
        #[arg(help = MODEL_HELP)]
        model: PathBuf,
        #[arg(help = SUITE_HELP)]
        suite: PathBuf,
    },
    /// List what changed between two models
    Diff(ModelArgs),
    /// Say which tests a change broke, and why
    Check {
        #[command(flatten)]
        models: ModelArgs,
        #[arg(help = SUITE_HELP)]
        suite: PathBuf,
    },
    /// Write a suite in which the broken tests are repaired
    Repair(repair::Args),
    /// Run a suite on the app
    Replay(replay::Args),
    /// Put the results of a sharded replay together
    Merge(merge::Args),
    /// Compare the verdicts of `check` with what really blocks
    Audit(audit::Args),
    /// Accept or reject doubtful matches, removed features and repairs that change a test's meaning
    Review(review::Args),
    /// Accept the changes to a baseline, or the findings of a smoke test
    Accept(accept::Args),
    /// Write a suite of the tests that touch what changed
    Select(select::Args),
    /// Rank a model's events by how much depends on them, or changes by the tests that they break
    Impact(impact::Args),
    /// Write a luthier.toml for an app
    Init(init::Args),
    /// List and search a model's addresses, or draw its graph
    Show(show::Args),
    /// Turn another tool's files into a model and a suite
    #[command(subcommand)]
    Import(import::Args),
    /// Write a model and a suite in another tool's formats
    #[command(subcommand)]
    Export(export::Args),
    /// Check that this machine has what Luthier needs, and say how to get what is missing
    Doctor(doctor::Args),
    /// Print the JSON Schema of a file format, for an editor
    Schema { format: describe::Format },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

impl Command {
    pub fn run(self, output: Output) -> Result<Done, Failure> {
        match self {
            Self::Regress(args) => regress::run(args, output),
            Self::Rip(args) => rip::run(args, output),
            Self::Replay(args) => replay::run(args, output),
            Self::Merge(args) => merge::run(args, output),
            Self::Smoke(args) => smoke::run(args, output),
            Self::Accept(args) => accept::run(args, output),
            Self::Record(args) => record::run(args, output),
            Self::Open(args) => open::run(args, output),
            Self::Look(args) => look::run(args, output),
            Self::Mcp(args) => mcp::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Audit(args) => audit::run(args, output),
            Self::Init(args) => init::run(args, output),
            Self::Generate(args) => generate::run(args, output),
            Self::Coverage { model, suite } => coverage::run(&model, &suite, &output.stream()),
            Self::Diff(models) => diff::run(&models.into(), &output.stream()),
            Self::Check { models, suite } => check::run(&models.into(), &suite, &output.stream()),
            Self::Repair(args) => repair::run(args, output),
            Self::Review(args) => review::run(args, output),
            Self::Select(args) => select::run(args, output),
            Self::Impact(args) => impact::run(args, output),
            Self::Show(args) => show::run(args, output),
            Self::Import(args) => import::run(args, output),
            Self::Export(args) => export::run(args, output),
            Self::Doctor(args) => doctor::run(args, output),
            Self::Schema { format } => describe::schema(format),
            Self::Completions { shell } => describe::completions(shell),
            Self::Manual { folder } => describe::manual(folder, output),
        }
    }
}
