//! All that the ripper and the replayer need from a toolkit.

#![allow(async_fn_in_trait, reason = "everything runs on one thread")]

use std::time::Duration;

use luthier_model::Traits;
use serde::Deserialize;

use crate::Snapshot;

/// Starts an app, as often as asked.
pub trait Launcher {
    type App: App;

    /// Starts a fresh app with the arguments and files of an initial state.
    async fn launch(&self, state: &str) -> Result<Self::App, LaunchError>;

    /// Whether one more app may start beside those that are only waiting.
    fn has_memory_to_spare(&self) -> bool;
}

/// One running app. A `node` is an index into its latest snapshot.
pub trait App {
    /// Returns when the GUI has finished reacting.
    async fn settle(&mut self) -> Result<(), Halt>;

    async fn snapshot(&mut self) -> Result<Snapshot, Halt>;

    /// Performs an action, or says why that cannot be done now.
    async fn perform(
        &mut self,
        node: usize,
        action: &str,
        values: &[&str],
    ) -> Result<Result<(), String>, Halt>;

    async fn dismiss_menus(&mut self) -> Result<(), Halt>;

    /// The first values that a widget with rows offers.
    async fn choices(&mut self, node: usize) -> Result<Vec<String>, Halt>;

    /// The properties that are too costly for every snapshot.
    async fn traits(&mut self, node: usize) -> Result<Traits, Halt>;

    /// From now on silence is a freeze and no longer a slow start.
    fn mark_started(&mut self);

    /// The uncaught exceptions since the last call.
    fn take_faults(&mut self) -> Vec<Fault>;

    /// The end of the app's output.
    fn log(&self) -> String;

    /// The screen as a PNG.
    fn screenshot(&self) -> Option<Vec<u8>>;

    async fn close(self);
}

/// Why an app can be driven no further.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Halt {
    #[error("the app exited{}", .0.map(|status| format!(" with status {status}")).unwrap_or_default())]
    Exited(Option<i32>),
    #[error("the event thread did not answer for {} s", silence.as_secs())]
    Frozen { silence: Duration, threads: String },
    /// Reading or operating a widget threw, with this stack trace.
    #[error("the GUI could not be read or operated: {}", .0.lines().next().unwrap_or_default())]
    Broken(String),
}

/// An uncaught exception.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Fault {
    pub thread: String,
    pub class: String,
    pub trace: String,
}

impl Fault {
    /// The exception and its message.
    pub fn headline(&self) -> &str {
        self.trace.lines().next().unwrap_or(&self.class)
    }

    /// Whether it only says that this display has no browser, mail program or file manager.
    pub(crate) fn is_for_want_of_a_desktop(&self) -> bool {
        let thrower = self.trace.rsplit("\nCaused by: ").next().unwrap_or_default();
        let frame = thrower.lines().find(|line| line.starts_with("\tat ")).unwrap_or_default();
        frame.contains("java.awt.Desktop.check")
            || frame.contains("java.awt.Desktop.getDesktop")
            || frame.contains("XDesktopPeer.launch")
    }

    /// The exception and the method that threw it, without what differs from run to run.
    pub(crate) fn summary(&self) -> String {
        let frame = self.cause().1.first().map_or("", |frame| frame.trim());
        format!("{} {}", self.class, frame.split('(').next().unwrap_or_default()).trim().to_owned()
    }

    /// The same for every occurrence of one bug: the class, and where it was thrown.
    pub(crate) fn cause(&self) -> (&str, Vec<&str>) {
        let frames = self.trace.lines().filter(|line| line.starts_with("\tat "));
        (&self.class, frames.take(3).collect())
    }
}

/// The app or its environment could not be started.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct LaunchError {
    pub message: String,
    /// The end of the app's output.
    pub log: String,
    /// A PNG of the screen, if the app was still running.
    pub screenshot: Option<Vec<u8>>,
}

impl LaunchError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), log: String::new(), screenshot: None }
    }

    pub fn with_log(self, log: String) -> Self {
        Self { log, ..self }
    }
}
