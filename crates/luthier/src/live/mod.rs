//! A command's hold on a live app: the runtime, the launcher, progress and Ctrl-C.
//!
//! A launch that fails, or an interruption, ends the work at hand and makes all later work a
//! no-op. The command then saves what it has, and learns of the cause from [`Live::finish`].

mod args;
mod checks;
mod conditions;
mod explain;
mod progress;
mod recording;
mod replaying;
mod results;
mod ripping;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use luthier_drive::{LaunchError, Options, Stop, Variables};
use luthier_jvm::{CodeCoverage, JvmLauncher, Program, Settings};
use luthier_model::{Corrections, Environment};
use tokio::runtime::Runtime;

use crate::config::Config;
use crate::exit::Failure;
use crate::output;
pub use args::{AppArgs, ProgramArgs};
use explain::explain;
pub use progress::Meter;
pub use results::{print_result, summary};
pub use ripping::{
    RipArgs, Ripped, print_setbacks, require_ripped, rip_summary, setbacks, uncovered,
};

/// A short block timeout must not turn a slow handler into a freeze.
const SHORTEST_FREEZE: Duration = Duration::from_secs(5);

pub struct Live {
    config: Config,
    corrections: Corrections,
    inputs: Vec<PathBuf>,
    settings: Settings,
    pub options: Options,
    pub environment: Environment,
    /// When a replay is to stop, with the tests that are left not run.
    pub deadline: Option<Instant>,
    /// Whether the command shows its own progress.
    pub is_quiet: bool,
    variables: Variables,
    /// How many tests have not passed so far.
    failures: usize,
    launcher: JvmLauncher,
    interrupt: Stop,
    failure: Option<LaunchError>,
    has_warned_of_start_fault: bool,
    // Last, so that what runs on it is dropped first.
    runtime: Runtime,
}

impl Live {
    fn new(
        config: Config,
        corrections: Corrections,
        options: Options,
        settings: Settings,
    ) -> Result<Self, Failure> {
        let unable = |error: std::io::Error| Failure::Launch(format!("cannot start: {error}"));
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(unable)?;
        let interrupt = Stop::default();
        runtime.block_on(luthier_jvm::stop_on_interrupt(&interrupt)).map_err(unable)?;
        if !settings.sandbox {
            output::note(
                "warning: with no sandbox, your files and the network are exposed to the app",
            );
        }
        let (width, height) = settings.screen;
        let environment = Environment {
            locale: settings.locale.clone(),
            time_zone: settings.time_zone.clone(),
            screen: format!("{width}x{height}"),
        };
        let mut inputs: Vec<PathBuf> = config.corrections().into_iter().collect();
        inputs.push(config.path.clone());
        if let Program::Jar(jar) = &settings.program {
            inputs.push(jar.clone());
        }
        let variables = settings.variables.clone();
        let launcher = JvmLauncher::new(settings.clone()).map_err(explain)?;
        if let Some(weakness) = launcher.sandbox_weakness() {
            output::note(format_args!("warning: {weakness}"));
        }
        Ok(Self {
            config,
            corrections,
            inputs,
            settings,
            options,
            environment,
            deadline: None,
            is_quiet: false,
            variables,
            failures: 0,
            launcher,
            interrupt,
            failure: None,
            has_warned_of_start_fault: false,
            runtime,
        })
    }

    /// The files that an output must not replace.
    pub fn inputs(&self) -> Vec<&Path> {
        self.inputs.iter().map(PathBuf::as_path).collect()
    }

    pub fn has_stopped(&self) -> bool {
        self.failure.is_some() || self.interrupt.is_requested()
    }

    fn warn_of_start_fault(&mut self, fault: Option<&String>) {
        if let Some(fault) = fault.filter(|_| !self.has_warned_of_start_fault) {
            self.has_warned_of_start_fault = true;
            output::note(format_args!("warning: as it starts, the app throws {fault}"));
        }
    }

    /// Sets the block timeout, and with it how long the event thread may stay silent.
    pub fn set_patience(&mut self, timeout: Duration) {
        self.options.block_timeout = timeout;
        self.launcher.set_freeze_timeout(timeout.max(SHORTEST_FREEZE));
    }

    /// Runs `work`, which is asked to stop at `deadline` or when the user interrupts it.
    fn until<T>(&self, deadline: Option<Instant>, work: impl AsyncFnOnce(&Stop) -> T) -> T {
        let stop = Stop::default();
        let watch = async {
            let left =
                deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            let _ = tokio::time::timeout(left, self.interrupt.requested()).await;
            stop.request();
            std::future::pending().await
        };
        self.runtime.block_on(async {
            tokio::select! {
                result = work(&stop) => result,
                never = watch => never,
            }
        })
    }

    pub fn take_code_coverage(&self) -> CodeCoverage {
        self.launcher.take_code_coverage()
    }

    /// Ends the displays, and fails if the work was cut short.
    pub fn finish(self) -> Result<(), Failure> {
        let shut_down = self.runtime.block_on(self.launcher.shut_down(&self.interrupt));
        match self.failure.or(shut_down.err()) {
            _ if self.interrupt.is_requested() => Err(Failure::Interrupted),
            Some(error) => Err(explain(error)),
            None => Ok(()),
        }
    }
}
