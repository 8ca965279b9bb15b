//! All that the ripper and the replayer need from a toolkit.

#![allow(async_fn_in_trait, reason = "everything runs on one thread")]

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use luthier_model::footprint::{Footprint, Inventory, Untraced};
use luthier_model::{Action, HomeFiles, Traits};
use serde::Deserialize;

use crate::{Contents, Entries, Fault, Image, Options, Output, Query, Snapshot, Stop};

/// Starts an app, as often as asked.
pub trait Launcher: Sized {
    type App: App;

    /// Starts a fresh app with the arguments and files of an initial state.
    async fn launch(&self, state: &str) -> Result<Self::App, LaunchError>;

    /// The same with a test's own files, which go into the home after those of the state.
    async fn launch_with(&self, state: &str, files: &HomeFiles) -> Result<Self::App, LaunchError> {
        match files.is_empty() {
            true => self.launch(state).await,
            false => Err(LaunchError::new("this app has no home for a test's `files`")),
        }
    }

    /// The same in a process that may have run the app before.
    async fn launch_warm(&self, state: &str) -> Result<Self::App, LaunchError> {
        self.launch(state).await
    }

    /// Whether it is safe to use such processes unasked, as nothing outside them can tell.
    fn favours_warm_processes(&self) -> bool {
        false
    }

    /// Ends those that wait to be used again, and forgets how to start more.
    async fn end_warm_processes(&self) {}

    /// Whether one more app may start beside those that are only waiting.
    fn has_memory_to_spare(&self) -> bool;

    /// Sets how long an app's event thread may stay silent.
    fn set_freeze_timeout(&self, _timeout: Duration) {}

    /// Sets what the apps from now on tell of their code.
    fn set_tracing(&self, _tracing: Tracing) {}

    fn can_keep_footprints(&self) -> bool {
        false
    }

    /// What of the app's code has run in the launches since the last call, if that is measured.
    fn take_code_coverage(&self) -> CodeCoverage {
        CodeCoverage::default()
    }

    /// Ends all that it keeps between launches. What could still be finished is waited for until
    /// `interrupt` is requested.
    async fn shut_down(self, _interrupt: &Stop) -> Result<(), LaunchError> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tracing {
    #[default]
    Off,
    /// For [`App::take_reached`].
    Blocks,
    /// For [`App::close_with_inventory`], and after that for [`App::footprint`].
    Footprints,
}

/// What of an app's code has run. Only the classes that ran at all count.
#[derive(Default)]
pub struct CodeCoverage {
    pub classes: usize,
    pub probes: usize,
    /// How many of those probes were hit.
    pub hit: usize,
    /// All of it in the format of the tool that measured it.
    pub data: Vec<u8>,
}

/// What the code behind a widget compares with.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Constants {
    pub texts: Vec<String>,
    pub numbers: Vec<String>,
    /// Regular expressions, and formats of dates.
    pub patterns: Vec<String>,
}

/// Fields of the app's own objects, such as `Editor.document`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Enabling {
    /// Those that decide whether a widget is enabled.
    pub reads: Vec<String>,
    /// Those that its handlers write.
    pub writes: Vec<String>,
}

/// What shows of a node.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// Left, top, width and height on the screen.
    pub bounds: [i32; 4],
    /// In a window, a higher layer covers a lower one.
    pub layer: i32,
}

/// What a click at some point of a widget would be as a step.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Hit {
    /// The widget's node, or that of a control in one of its rows.
    pub node: Option<usize>,
    /// If it is not the usual one.
    pub action: Option<Action>,
    pub value: Option<String>,
    /// The cell, row or column, as an expectation names it.
    pub part: Option<String>,
}

/// How far to wait after a step that does not wait for its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haste {
    /// Until the input has been handled.
    AtOnce,
    /// A little longer, for a button that was not there before.
    UntilAnyControl,
    /// For one that is known to be there only during a job.
    UntilAPassingControl,
}

/// One running app. A `node` is an index into its latest snapshot.
pub trait App: Sized {
    /// Returns when the GUI has finished reacting.
    async fn settle(&mut self) -> Result<(), Halt>;

    /// The same, but with no regard for work in the background.
    async fn hurry(&mut self, _haste: Haste) -> Result<(), Halt> {
        self.settle().await
    }

    /// Whether the last action brought a button that went again before the GUI had settled, and
    /// stayed long enough for a person to press it.
    async fn had_passing_controls(&mut self) -> Result<bool, Halt> {
        Ok(false)
    }

    /// Lets the event thread be silent for so long, if that is longer than usual.
    fn allow_silence(&mut self, _limit: Duration) {}

    /// Waits a while longer for the work that settling gave up on, and says whether there may
    /// have been any. A job can fail after the last step of its test.
    async fn outwait_long_jobs(&mut self) -> Result<bool, Halt> {
        Ok(false)
    }

    /// Notes which one-off tasks are scheduled already.
    async fn mark_delayed_tasks(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    /// Waits for those that were scheduled since and are due soon, and says whether there were any.
    async fn await_delayed_tasks(&mut self) -> Result<bool, Halt> {
        Ok(false)
    }

    async fn snapshot(&mut self, contents: Contents) -> Result<Snapshot, Halt>;

    /// What an expectation asks of a node, whole, or why that cannot be read.
    async fn read(&mut self, _node: usize, query: &Query) -> Result<Result<Entries, String>, Halt> {
        Ok(Err(format!("it has no {}", query.aspect.name())))
    }

    /// The text on the clipboard, or why that cannot be read.
    async fn clipboard(&mut self) -> Result<Result<String, String>, Halt> {
        Ok(Err("the app has no clipboard".into()))
    }

    /// The contents of a file in the app's home, if there is one.
    fn file(&self, _path: &str) -> Result<Option<Vec<u8>>, String> {
        Err("the app has no home".into())
    }

    /// The folder of the app's home, as others than the app see it.
    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// Runs a test's own code in the app. The code and its result are opaque to Luthier.
    async fn call(
        &mut self,
        _code: &str,
        _class_path: &str,
    ) -> Result<Result<String, String>, Halt> {
        Ok(Err("this app runs no code of a test's".into()))
    }

    fn whole_output(&self) -> Output {
        Output { text: self.log(), is_cut: false }
    }

    /// A test's text with this launch's `${worker}` and `${env:NAME}`.
    fn expanded(&self, text: &str) -> String {
        text.to_owned()
    }

    /// A text as it would be if the app had shown it.
    fn without_secrets(&self, text: &str) -> String {
        text.to_owned()
    }

    /// Performs an action, or says why that cannot be done now.
    async fn perform(
        &mut self,
        node: usize,
        action: &Action,
        value: Option<&str>,
    ) -> Result<Result<(), String>, Halt>;

    /// What the widget holds, if that is not the value that the last action gave it.
    async fn read_back(&mut self) -> Result<Option<String>, Halt> {
        Ok(None)
    }

    async fn dismiss_menus(&mut self) -> Result<(), Halt>;

    /// Opens and closes menus of a menu bar, so that the app brings their items up to date.
    async fn flick_through(&mut self, menus: &[usize]) -> Result<(), Halt> {
        for &menu in menus {
            let _ = self.perform(menu, &Action::Click, None).await?;
        }
        self.dismiss_menus().await
    }

    /// The first values that a widget with rows offers.
    async fn choices(&mut self, node: usize) -> Result<Vec<String>, Halt>;

    /// The properties that are too costly for every snapshot.
    async fn traits(&mut self, node: usize) -> Result<Traits, Halt>;

    async fn constants(&mut self, _node: usize) -> Result<Constants, Halt> {
        Ok(Constants::default())
    }

    async fn enabling(&mut self, _node: usize) -> Result<Enabling, Halt> {
        Ok(Enabling::default())
    }

    /// The blocks of code that have run for the first time since the last call. Each has the same
    /// number in every launch.
    async fn take_reached(&mut self) -> Result<Vec<u64>, Halt> {
        Ok(Vec::new())
    }

    /// From now on silence is a freeze and no longer a slow start.
    fn mark_started(&mut self);

    /// The uncaught exceptions since the last call.
    fn take_faults(&mut self) -> Vec<Fault>;

    /// The end of the app's output.
    fn log(&self) -> String;

    /// The app's output since the last call.
    fn take_output(&mut self) -> String {
        String::new()
    }

    /// The documents in the app's home that were written since the last call.
    fn take_written_files(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// What shows in a part of the screen: left, top, width and height.
    async fn picture(&mut self, area: [i32; 4]) -> Option<Image>;

    /// Where each node shows. With none at all, the nodes' own bounds have to do.
    async fn areas(&mut self) -> Result<Vec<Option<Area>>, Halt> {
        Ok(Vec::new())
    }

    /// What lies at a pixel of the screen within a node, or why that cannot be said.
    async fn hit(&mut self, _node: usize, _pixel: [usize; 2]) -> Result<Result<Hit, String>, Halt> {
        Ok(Ok(Hit::default()))
    }

    /// Of an app that did not start: a likely cause that its output does not tell, and the fix.
    fn hint_about_its_start(&self) -> Option<String> {
        None
    }

    /// Whether something outside ended the app or its display.
    fn was_killed(&self) -> bool {
        false
    }

    /// Whether it runs in a process that is made to be used again.
    fn is_warm(&self) -> bool {
        false
    }

    async fn close(self);

    /// What it has depended on. It is asked once, just before it is closed or recycled.
    async fn footprint(&mut self) -> Footprint;

    /// Closes an app that has only started, and says what its release is like.
    async fn close_with_inventory(self, options: &Options) -> Result<Rc<dyn Inventory>, Untraced>;

    /// Ends the app, and keeps its process for [`Launcher::launch_warm`] if that can be done.
    /// The error says why this app never can.
    async fn recycle(self, _remains: Remains) -> Result<(), String> {
        self.close().await;
        Ok(())
    }
}

/// Whether a process is used again although a thread or a child of the app that has ended runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remains {
    /// If they fail a test, a fresh process will pass it.
    Tolerated,
    Refused,
}

/// Why an app can be driven no further.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Halt {
    #[error("the app exited{}", .0.map(|status| format!(" with status {status}")).unwrap_or_default())]
    Exited(Option<i32>),
    #[error("the event thread did not answer for {} s", silence.as_secs())]
    Frozen { silence: Duration, threads: String },
    /// With their stacks.
    #[error("threads of the app are in a deadlock")]
    Deadlocked(String),
    /// An error or a limit of Luthier's own, perhaps with a stack trace. It says nothing about the app.
    #[error("Luthier could not read or operate the GUI, which is its own fault and not the app's: {}", .0.lines().next().unwrap_or_default())]
    Broken(String),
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
