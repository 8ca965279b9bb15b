//! How to drive an app once it is launched.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use luthier_model::baseline::{Baseline, Mask, Oracle};
use luthier_model::{Address, Step};
use regex_lite::Regex;

use crate::Person;

/// A short block timeout must not turn a slow handler into a freeze.
const SHORTEST_FREEZE: Duration = Duration::from_secs(5);

/// Where the user's documents lie in an app's home.
pub const SAMPLES_FOLDER: &str = "samples";

#[derive(Clone, Debug)]
pub struct Options {
    /// How many apps may be busy at once.
    pub jobs: usize,
    /// How many may be alive at once, waiting ones included.
    pub max_apps: usize,
    /// How long an event may stay unavailable before its test is blocked.
    pub block_timeout: Duration,
    pub start_timeout: Duration,
    /// The app has started when this is available.
    pub ready: Option<Address>,
    /// For each initial state that has any, the steps that lead to it.
    pub setup: BTreeMap<String, Vec<Step>>,
    /// The user's names for windows, by the name or title that they would have.
    pub window_names: BTreeMap<String, String>,
    pub oracles: Oracles,
    /// How often to run a test again that did not pass.
    pub retries: usize,
    /// Whether to use an app's process for more than one test.
    pub warm: bool,
    /// A pause before each step, for a person who watches.
    pub pace: Duration,
    /// Whether results get the GUI's state at the start and after each step.
    pub keeps_states: bool,
    /// Whether the results of tests that do not pass get traces.
    pub keeps_traces: bool,
    /// Whether those that pass do too, and each trace has the picture of every step.
    pub traces_all: bool,
    /// Whether results get the footprints of their launches.
    pub keeps_footprints: bool,
    /// Where the paths of expected pictures start.
    pub picture_folder: PathBuf,
    /// Who gets the app of a test that has failed, before it is closed.
    pub pause: Option<Rc<dyn Person>>,
}

/// What fails any test, beside its own expectations.
#[derive(Clone, Debug, Default)]
pub struct Oracles {
    /// Patterns for a line of the app's output.
    pub log: Vec<Regex>,
    /// Patterns for the title or the text of a dialog.
    pub dialog: Vec<Regex>,
    pub baseline: Option<(Baseline, Oracle)>,
    /// Whether a value that a widget refuses fails a step that does not say what to expect.
    pub strict: bool,
    /// The user's, beside those of the baseline.
    pub masks: Vec<Mask>,
}

impl Options {
    /// How long the event thread may stay silent.
    pub fn freeze_timeout(&self) -> Duration {
        self.block_timeout.max(SHORTEST_FREEZE)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            jobs: 1,
            max_apps: 64,
            block_timeout: Duration::from_secs(30),
            start_timeout: Duration::from_secs(60),
            ready: None,
            setup: BTreeMap::new(),
            window_names: BTreeMap::new(),
            oracles: Oracles::default(),
            retries: 0,
            warm: false,
            pace: Duration::ZERO,
            keeps_states: false,
            keeps_traces: false,
            traces_all: false,
            keeps_footprints: false,
            picture_folder: PathBuf::new(),
            pause: None,
        }
    }
}
