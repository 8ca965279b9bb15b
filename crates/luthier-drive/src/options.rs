//! How to drive an app once it is launched.

use std::collections::BTreeMap;
use std::time::Duration;

use luthier_model::{Address, Step};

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
        }
    }
}
