//! A command's hold on a live app: the runtime, the launcher, progress and Ctrl-C.
//!
//! A launch that fails, or an interruption, ends the work at hand and makes all later work a
//! no-op. The command then saves what it has, and learns of the cause from [`Live::finish`].

mod args;
mod progress;
mod results;
mod ripping;
mod verify;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use luthier_drive::{LaunchError, Options, Outcome, Stop, TestResult};
use luthier_jvm::{JvmLauncher, Program, Settings};
use luthier_model::text::suggestion;
use luthier_model::{
    Address, Corrections, DEFAULT_STATE, Environment, FileError, Graph, Suite, Test, files,
};
use tokio::runtime::Runtime;
use tokio::signal::unix::{SignalKind, signal};

use crate::config::Config;
use crate::exit::Failure;
use crate::output;
pub use args::{AppArgs, ProgramArgs};
use progress::Meter;
pub use results::{print_result, summary};
pub use ripping::{RipArgs, print_rip};

const LOG_LINES: usize = 30;
const SCREENSHOT: &str = "luthier-start.png";

pub struct Live {
    config: Config,
    corrections: Corrections,
    inputs: Vec<PathBuf>,
    options: Options,
    environment: Environment,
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
        for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
            let mut signals = runtime.block_on(async { signal(kind) }).map_err(unable)?;
            let interrupt = interrupt.clone();
            runtime.spawn(async move {
                signals.recv().await;
                interrupt.request();
            });
        }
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
        let launcher = JvmLauncher::new(settings).map_err(explain)?;
        Ok(Self {
            config,
            corrections,
            inputs,
            options,
            environment,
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

    /// The names of the initial states, the default one first.
    fn states(&self) -> Vec<String> {
        let named = self.config.states.keys().filter(|&name| name != DEFAULT_STATE).cloned();
        std::iter::once(DEFAULT_STATE.to_owned()).chain(named).collect()
    }

    fn check_state(&self, state: &str) -> Result<(), String> {
        let states = self.states();
        if states.iter().any(|known| known == state) {
            return Ok(());
        }
        let hint = suggestion(state, states.iter().map(String::as_str));
        Err(format!("{} has no initial state \"{state}\"{hint}", self.config.path.display()))
    }

    /// Refuses a suite that could never run.
    pub fn check_suite(&self, suite: &Suite) -> Result<(), FileError> {
        for (position, test) in suite.tests.iter().enumerate() {
            let error = |why: String| suite.error(position, why);
            self.check_state(test.state()).map_err(error)?;
            for step in &test.steps {
                let parsed = step.event.parse::<Address>();
                parsed
                    .map_err(|why| error(format!("\"{}\" is not an address: {why}", step.event)))?;
            }
        }
        Ok(())
    }

    /// Refuses a model whose tests could not be started, and warns of other settings.
    pub fn check_model(&self, graph: &Graph, path: &Path) -> Result<(), FileError> {
        self.compare_environment(graph, path);
        graph
            .states()
            .try_for_each(|state| self.check_state(state))
            .map_err(|why| FileError::new(path, why))
    }

    pub fn compare_environment(&self, graph: &Graph, path: &Path) {
        let theirs = graph.model().environment.as_ref();
        if let Some(theirs) = theirs.filter(|&theirs| *theirs != self.environment) {
            let (path, ours) = (path.display(), &self.environment);
            output::note(format_args!(
                "warning: {path} was ripped with {theirs}, and this run has {ours}"
            ));
        }
    }

    fn has_stopped(&self) -> bool {
        self.failure.is_some() || self.interrupt.is_requested()
    }

    fn warn_of_start_fault(&mut self, fault: Option<&String>) {
        if let Some(fault) = fault.filter(|_| !self.has_warned_of_start_fault) {
            self.has_warned_of_start_fault = true;
            output::note(format_args!("warning: as it starts, the app throws {fault}"));
        }
    }

    /// The result of each test that was finished. `report` gets each as it comes.
    pub fn replay(
        &mut self,
        tests: &[Test],
        mut report: impl FnMut(&TestResult),
    ) -> Vec<Option<TestResult>> {
        let mut results = vec![None; tests.len()];
        if self.has_stopped() || tests.is_empty() {
            return results;
        }
        let meter = Meter::new("replay", tests.len());
        let (mut done, mut passed) = (0, 0);
        let on_result = |position: usize, result: TestResult| {
            meter.suspend(|| report(&result));
            done += 1;
            passed += usize::from(result.outcome == Outcome::Passed);
            meter.set(done, tests.len(), format!("{passed} passed"));
            results[position] = Some(result);
        };
        let replay =
            luthier_drive::replay(&self.launcher, &self.options, tests, &self.interrupt, on_result);
        self.failure = self.runtime.block_on(replay).err();
        drop(meter);
        self.warn_of_start_fault(results.iter().flatten().find_map(|r| r.start_fault.as_ref()));
        results
    }

    /// Ends the displays, and fails if the work was cut short.
    pub fn finish(self) -> Result<(), Failure> {
        let shut_down = self.runtime.block_on(self.launcher.shut_down());
        match self.failure.or(shut_down.err()) {
            _ if self.interrupt.is_requested() => Err(Failure::Interrupted),
            Some(error) => Err(explain(error)),
            None => Ok(()),
        }
    }
}

/// Adds the app's own words, and saves what its screen showed.
fn explain(LaunchError { mut message, log, screenshot }: LaunchError) -> Failure {
    let lines: Vec<&str> = log.lines().collect();
    if !lines.is_empty() {
        // The cause of a long stack trace is at its start, and that of a long log at its end.
        let is_frame = |line: &&&str| line.starts_with("\tat ");
        let mut shown: Vec<&str> = lines
            .chunk_by(|a, b| is_frame(&a) && is_frame(&b))
            .flat_map(|run| run.iter().take(4))
            .copied()
            .collect();
        shown.drain(..shown.len().saturating_sub(LOG_LINES));
        let _ = write!(message, "\nits output:\n  {}", shown.join("\n  "));
    }
    if let Some(png) = screenshot {
        let _ = match files::write_atomically(Path::new(SCREENSHOT), |out| out.write_all(&png)) {
            Ok(()) => write!(message, "\nits screen is saved as {SCREENSHOT}"),
            Err(error) => write!(message, "\n{error}"),
        };
    }
    Failure::Launch(message)
}
