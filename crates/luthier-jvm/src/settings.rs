//! How to start an app.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use luthier_drive::Variables;
use luthier_model::Environment;

/// What to run.
#[derive(Clone, Debug, Hash)]
pub enum Program {
    Jar(PathBuf),
    Class {
        class_path: String,
        main: String,
    },
    /// The app's own launcher, and its arguments.
    Launcher(Vec<String>),
}

impl Program {
    /// None unless the app has a launcher of its own.
    pub(crate) fn words_of_the_launcher(&self) -> &[String] {
        match self {
            Self::Launcher(words) => words,
            Self::Jar(_) | Self::Class { .. } => &[],
        }
    }
}

/// What a launch adds for one initial state.
#[derive(Clone, Debug, Default)]
pub struct InitialState {
    pub args: Vec<String>,
    /// Where in the fresh home to put a copy of each file or folder.
    pub files: BTreeMap<PathBuf, PathBuf>,
}

/// A class of the user's that names the parts of a custom component.
#[derive(Clone, Debug)]
pub struct UserDriver {
    pub class: String,
    pub class_path: PathBuf,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub program: Program,
    pub java: Option<PathBuf>,
    pub jvm_args: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// The folder of the configuration.
    pub project: PathBuf,
    /// The working directory of the app and of the hooks.
    pub directory: PathBuf,
    pub states: BTreeMap<String, InitialState>,
    pub drivers: Vec<UserDriver>,
    pub variables: Variables,
    /// Width and height in pixels.
    pub screen: (u16, u16),
    pub window_manager: Option<String>,
    /// Whether to give a system tray to a display that has none.
    pub tray: bool,
    /// Such as `en_US`.
    pub locale: String,
    pub time_zone: String,
    /// Whether to make launches cheaper, with JVM flags and a class-data archive.
    pub tuned: bool,
    /// Whether Java's `assert` statements are checked.
    pub assertions: bool,
    /// JaCoCo's agent.
    pub jacoco: Option<PathBuf>,
    /// Whether the user has asked to see the app on their own display.
    pub headed: bool,
    /// It opens there because no other is to be had. The pointer there is left to the user.
    pub shares_the_desktop: bool,
    /// Whether to do without Linux's help even where it can be had.
    pub portable: bool,
    /// Whether the agent reports input from its first window on.
    pub records: bool,
    /// A build tool needs the user's own home, where its libraries are.
    pub keeps_home: bool,
    pub sandbox: bool,
    pub network: bool,
    pub writable: Vec<PathBuf>,
    /// Shell commands that run, outside the sandbox, around each launch.
    pub before_launch: Option<String>,
    pub after_launch: Option<String>,
    /// How many JVMs may be alive at once.
    pub max_apps: usize,
    pub start_timeout: Duration,
    /// How long the event thread may stay silent.
    pub freeze_timeout: Duration,
}

impl Settings {
    /// The tests of another tool that are being recorded need a real pointer too.
    pub(crate) fn is_on_the_users_display(&self) -> bool {
        let lacks_a_pointer = self.records && !crate::platform::Display::HAS_A_POINTER_OF_ITS_OWN;
        self.headed || self.shares_the_desktop || lacks_a_pointer
    }

    /// Whether Java alone has to tell when the app has settled, paint its pictures and keep its
    /// preferences in its home.
    pub(crate) fn is_portable(&self) -> bool {
        self.portable || !crate::platform::HAS_PROC
    }

    /// What a model or a baseline notes of where it was made.
    pub fn environment(&self) -> Environment {
        let (width, height) = self.screen;
        Environment {
            locale: self.locale.clone(),
            time_zone: self.time_zone.clone(),
            screen: format!("{width}x{height}"),
        }
    }
}
