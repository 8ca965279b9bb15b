//! A job's hold on an app: the launcher, the options, and what has gone wrong so far.
//!
//! A launch that fails, or an interruption, ends the work at hand and makes all later work a
//! no-op. The job then saves what it has, and learns of the cause from [`Bench::finish`].

mod checks;
mod footprints;
mod opening;
pub(crate) mod pictures;
mod replaying;
mod ripping;
mod searching;

use std::path::{Path, PathBuf};
use std::time::Duration;

use luthier_drive::{CodeCoverage, LaunchError, Launcher, Observed, Options, Pattern};
use luthier_drive::{Recording, Stop, Variables};
use luthier_model::{Corrections, Environment, shell};
use tokio::time::Instant;

use crate::traces::{Allowance, Provenance};
use crate::{Failure, Stream, Update};
pub(crate) use footprints::{Ancestor, LoggedRip};
pub(crate) use searching::Stage;

/// What the user's configuration says about an app, beside how to launch and drive it.
#[derive(Default)]
pub struct Profile {
    /// The configuration's file, for messages.
    pub config_file: PathBuf,
    /// The files that an output must not replace.
    pub inputs: Vec<PathBuf>,
    /// The names of the initial states that the configuration has.
    pub states: Vec<String>,
    pub environment: Environment,
    pub variables: Variables,
    pub corrections: Corrections,
    /// The events and windows that a rip must not touch.
    pub leave_alone: Vec<Pattern>,
    /// What a rip types or chooses.
    pub values: Vec<(Pattern, String)>,
    /// A rip ends when it has tried all that it sees.
    pub is_shallow: bool,
    /// A rip uses no JVM for more than one launch.
    pub needs_fresh_processes: bool,
    /// A rip keeps none, and so runs the app with no probes in its code.
    pub is_without_footprints: bool,
    /// The app can reach a server whose data must not be thrown away.
    pub reaches_real_data: bool,
    pub project: Project,
}

/// What a report needs to say which app ran, and what the user can do next.
#[derive(Clone, Debug, Default)]
pub struct Project {
    /// Its jar, main class or launcher.
    pub app_name: String,
    /// The arguments by which this run was told of the app.
    pub app_arguments: Vec<String>,
    /// It need not exist.
    pub corrections_file: PathBuf,
}

impl Project {
    /// A command for the same app, to be copied.
    pub fn command(&self, arguments: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let own = arguments.into_iter().map(|word| word.as_ref().to_owned());
        shell::command(own.chain(self.app_arguments.iter().cloned()))
    }
}

pub struct Bench<L> {
    launcher: L,
    pub options: Options,
    pub profile: Profile,
    pub(crate) stream: Stream,
    /// When a replay is to stop, with the tests that are left not run.
    pub(crate) deadline: Option<Instant>,
    /// The replays are a job's own experiments: they show no progress, and propose no pictures.
    pub(crate) is_experimenting: bool,
    /// Where the tests come from, if their results get traces.
    provenance: Option<Provenance>,
    pub(crate) allowance: Allowance,
    proposals: pictures::Proposals,
    interrupt: Stop,
    failed_launch: Option<LaunchError>,
    has_warned_of_start_fault: bool,
}

impl<L: Launcher> Bench<L> {
    /// A request to `interrupt` winds the job down.
    pub fn new(
        launcher: L,
        mut options: Options,
        profile: Profile,
        interrupt: Stop,
        stream: Stream,
    ) -> Self {
        options.picture_folder = profile.config_file.with_file_name("");
        stream.send(Update::Began(&profile.project));
        Self {
            launcher,
            options,
            profile,
            stream,
            deadline: None,
            is_experimenting: false,
            provenance: None,
            allowance: Allowance::default(),
            proposals: pictures::Proposals::default(),
            interrupt,
            failed_launch: None,
            has_warned_of_start_fault: false,
        }
    }

    /// The files that an output must not replace: the app's own, and those of the job.
    pub(crate) fn inputs_and<'a>(
        &'a self,
        others: impl IntoIterator<Item = &'a Path>,
    ) -> Vec<&'a Path> {
        self.profile.inputs.iter().map(PathBuf::as_path).chain(others).collect()
    }

    /// From now on, a test that does not pass gets a trace.
    pub(crate) fn keep_traces(&mut self, provenance: Provenance) {
        self.options.keeps_traces = true;
        self.provenance = Some(provenance);
    }

    /// Whether a launch failed or the user interrupted, so that no further test will run.
    pub(crate) fn has_stopped(&self) -> bool {
        self.failed_launch.is_some() || self.interrupt.is_requested()
    }

    fn warn_of_start_fault(&mut self, fault: &str) {
        if !self.has_warned_of_start_fault {
            self.has_warned_of_start_fault = true;
            self.stream.warn(format_args!("as it starts, the app throws {fault}"));
        }
    }

    /// Sets the block timeout, and with it how long the event thread may stay silent.
    pub(crate) fn set_block_timeout(&mut self, timeout: Duration) {
        self.options.block_timeout = timeout;
        self.launcher.set_freeze_timeout(self.options.freeze_timeout());
    }

    /// Runs `work`, which is asked to stop at `deadline` or when the user interrupts it.
    async fn until<T>(&self, deadline: Option<Instant>, work: impl AsyncFnOnce(&Stop) -> T) -> T {
        let stop = Stop::default();
        let watch = async {
            let left = deadline.map_or(Duration::MAX, |at| at - Instant::now());
            let _ = tokio::time::timeout(left, self.interrupt.requested()).await;
            stop.request();
            std::future::pending().await
        };
        tokio::select! {
            result = work(&stop) => result,
            never = watch => never,
        }
    }

    pub(crate) fn take_code_coverage(&self) -> CodeCoverage {
        self.launcher.take_code_coverage()
    }

    /// Shuts the launcher down, and fails if the work was cut short.
    pub async fn finish(self) -> Result<(), Failure> {
        let shut_down = self.launcher.shut_down(&self.interrupt).await;
        if self.interrupt.is_requested() {
            return Err(Failure::Interrupted);
        }
        self.failed_launch.map_or(shut_down, Err).map_err(Failure::of_launch)
    }
}

impl<L: Launcher<App: Observed>> Bench<L> {
    /// Records until the app ends or the user interrupts, which is no failure here. Then finishes.
    pub(crate) async fn record(
        mut self,
        state: &str,
        is_test_run: bool,
        on_start: impl FnOnce(),
        on_line: impl FnMut(String),
    ) -> Result<Recording, Failure> {
        let (launcher, options, start) = (&self.launcher, &self.options, (state, is_test_run));
        let recording =
            luthier_drive::record(launcher, options, start, &self.interrupt, on_start, on_line)
                .await;
        self.interrupt = Stop::default();
        self.finish().await.and(recording.map_err(Failure::of_launch))
    }
}
