//! `APP`: the flags that name an app and say how to run it.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use luthier_jvm::{PATH_LIST_SEPARATOR, Program};
use luthier_workflow::Failure;

use crate::config::Seconds;

#[derive(clap::Args)]
#[command(next_help_heading = "The app (default: [app] in luthier.toml)")]
pub struct ProgramArgs {
    /// Start it from this jar
    #[arg(long, value_name = "FILE", conflicts_with_all = ["class_path", "command"])]
    pub jar: Option<PathBuf>,
    /// Start it from this class path
    #[arg(long, value_name = "CP", requires = "main", conflicts_with = "command")]
    pub class_path: Option<String>,
    /// The main class on that class path
    #[arg(long, value_name = "CLASS", requires = "class_path")]
    pub main: Option<String>,
    /// The java to run it with [default: the one on PATH]
    #[arg(long, value_name = "PATH")]
    pub java: Option<PathBuf>,
    /// An option for its JVM; may be repeated
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    pub jvm_arg: Vec<String>,
    /// Start it with its own launcher
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<String>,
}

#[derive(clap::Args)]
pub struct AppArgs {
    #[command(flatten)]
    pub program: ProgramArgs,
    /// How many apps may be busy at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// How long an event may stay unavailable before its test is blocked [default: 30]
    #[arg(long, value_name = "SECONDS")]
    pub block_timeout: Option<Seconds>,
    /// Let the app reach your files and the network; it still gets a fresh home and display
    #[arg(long)]
    pub no_sandbox: bool,
    /// Start the JVM without the flags and the class-data archive that make a launch cheaper
    #[arg(long)]
    pub no_tuning: bool,
    /// The configuration [default: luthier.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

/// A bare name is left for the search along PATH.
pub fn located(program: &Path, base: &Path) -> PathBuf {
    if program.components().count() > 1 {
        luthier_jvm::program_at(base.join(program))
    } else {
        program.to_owned()
    }
}

impl ProgramArgs {
    /// The program, with each path made absolute from `base`.
    pub fn program(&self, base: &Path) -> Option<Program> {
        if let Some(jar) = &self.jar {
            return Some(Program::Jar(base.join(jar)));
        }
        if let Some((class_path, main)) = self.class_path.as_ref().zip(self.main.clone()) {
            let entries = class_path
                .split(PATH_LIST_SEPARATOR)
                .map(|entry| base.join(entry).display().to_string());
            return Some(Program::Class {
                class_path: entries.collect::<Vec<_>>().join(PATH_LIST_SEPARATOR),
                main,
            });
        }
        let (first, rest) = self.command.split_first()?;
        let first = located(Path::new(first), base).display().to_string();
        Some(Program::Launcher([&[first], rest].concat()))
    }
}

impl AppArgs {
    /// Those of them that decide how a test ends, for another command.
    pub fn as_arguments(&self) -> Vec<String> {
        let ProgramArgs { jar, class_path, main, java, jvm_arg, command } = &self.program;
        let path = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string());
        let with_values = [
            ("config", path(&self.config)),
            ("jar", path(jar)),
            ("class-path", class_path.clone()),
            ("main", main.clone()),
            ("java", path(java)),
            ("block-timeout", self.block_timeout.map(|limit| limit.0.as_secs_f64().to_string())),
        ];
        let mut words = Vec::new();
        words.extend(
            with_values
                .into_iter()
                .filter_map(|(flag, value)| Some(format!("--{flag}={}", value?))),
        );
        words.extend(jvm_arg.iter().map(|option| format!("--jvm-arg={option}")));
        words.extend(self.no_sandbox.then(|| "--no-sandbox".to_owned()));
        words.extend(self.no_tuning.then(|| "--no-tuning".to_owned()));
        words.extend(command.first().map(|_| "--".to_owned()));
        words.extend_from_slice(command);
        words
    }

    /// For a command that needs the app only with `--verify`.
    pub fn refuse_unless(&self, verifies: bool) -> Result<(), Failure> {
        if !verifies && self.program.program(Path::new("")).is_some() {
            let message = "an app is named but would not be used; add --verify";
            return Err(Failure::Usage(message.into()));
        }
        Ok(())
    }
}
