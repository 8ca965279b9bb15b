//! `luthier.toml` as it is written. docs/configuration.md describes each key.

mod checks;
mod values;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use luthier_model::baseline::Mask;
use luthier_model::{Address, FileError, Step, files};
use regex_lite::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

pub use values::Seconds;
use values::{Locale, Parsed, ScreenSize};

pub const DEFAULT_CONFIG: &str = "luthier.toml";
const DEFAULT_CORRECTIONS: &str = "luthier-corrections.toml";

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The file itself. Paths in it are relative to its folder.
    #[serde(skip)]
    pub path: PathBuf,
    /// The same as `strict` in `[oracles]`.
    pub strict: bool,
    /// A folder of documents that the app can open. Each launch has a copy in `~/samples`.
    pub samples: Option<PathBuf>,
    pub app: App,
    pub display: Display,
    pub sandbox: Sandbox,
    pub server: Server,
    pub states: IndexMap<String, State>,
    pub rip: Rip,
    pub oracles: Oracles,
    pub drivers: Vec<Driver>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct App {
    pub jar: Option<PathBuf>,
    pub class_path: Option<String>,
    pub main: Option<String>,
    pub command: Vec<String>,
    pub args: Vec<String>,
    pub java: Option<PathBuf>,
    pub jvm_args: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// Environment variables that tests may use as `${env:NAME}`.
    pub secrets: Vec<String>,
    pub directory: Option<PathBuf>,
    pub ready: Option<Parsed<Address>>,
    pub start_timeout: Option<Seconds>,
    pub block_timeout: Option<Seconds>,
    pub jobs: Option<NonZeroUsize>,
    /// Whether to settle, take pictures and keep preferences with Java alone, as on Windows.
    pub portable: bool,
    /// The same as `samples` at the top of the file.
    pub samples: Option<PathBuf>,
    /// The same as `strict` in `[oracles]`.
    pub strict: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Display {
    /// Whether the apps open on your own desktop, one at a time, as where no other is to be had.
    pub desktop: bool,
    pub screen: Parsed<ScreenSize>,
    pub window_manager: Option<String>,
    /// Whether the app finds a system tray.
    pub tray: bool,
    pub locale: Parsed<Locale>,
    pub time_zone: String,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            desktop: false,
            screen: Parsed(ScreenSize(1280, 1024)),
            window_manager: None,
            tray: true,
            locale: Parsed(Locale("en".into())),
            time_zone: "UTC".into(),
        }
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sandbox {
    pub network: bool,
    pub writable: Vec<PathBuf>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Server {
    pub disposable: bool,
    pub before_launch: Option<String>,
    pub after_launch: Option<String>,
    pub max_apps: Option<NonZeroUsize>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    pub args: Vec<String>,
    pub files: BTreeMap<PathBuf, PathBuf>,
    pub setup: Vec<Step>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rip {
    pub leave_alone: Vec<String>,
    pub values: IndexMap<String, String>,
    /// Whether to skip the searches for valid values, state and ways to disabled events.
    pub shallow: bool,
    /// With `false`, a rip keeps no footprints, so no later one can inherit from it.
    pub footprints: Option<bool>,
    /// With `false`, a rip starts a new JVM for each launch of the app.
    pub warm: Option<bool>,
    pub corrections: Option<PathBuf>,
    /// The same as `samples` at the top of the file.
    pub samples: Option<PathBuf>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Oracles {
    /// Whether Java's `assert` statements are checked.
    pub assertions: bool,
    /// Whether a value that a widget refuses fails its step.
    pub strict: bool,
    /// Regular expressions for lines that the app must not write.
    pub log: Vec<Parsed<Regex>>,
    /// Regular expressions for what no dialog may say.
    pub dialog: Vec<Parsed<Regex>>,
    /// What a comparison with a baseline leaves out.
    pub masks: Vec<Mask>,
}

impl Default for Oracles {
    fn default() -> Self {
        Self {
            assertions: true,
            strict: false,
            log: Vec::new(),
            dialog: Vec::new(),
            masks: Vec::new(),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Driver {
    pub class: String,
    pub class_path: PathBuf,
}

impl Config {
    /// The named file, else `luthier.toml` in the working directory if there is one.
    pub fn load(named: Option<&Path>) -> Result<Self, FileError> {
        let path = named.unwrap_or(Path::new(DEFAULT_CONFIG));
        let mut config = if named.is_some() || path.exists() {
            files::read_toml(path)?
        } else {
            Self::default()
        };
        config.path = path.to_owned();
        config.check().map_err(|why| FileError::new(path, why))?;
        Ok(config)
    }

    /// The absolute form of a path in the file.
    pub fn resolve(&self, path: impl AsRef<Path>) -> PathBuf {
        let file = std::path::absolute(&self.path).unwrap_or_default();
        file.with_file_name("").join(path)
    }

    /// A line that is added to the file by hand may land in any of these tables.
    pub fn is_strict(&self) -> bool {
        self.oracles.strict || self.app.strict || self.strict
    }

    /// Each place where the folder of samples is named.
    pub fn samples(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.samples, &self.app.samples, &self.rip.samples].into_iter().flatten()
    }

    /// The usual one counts only if it exists.
    pub fn corrections(&self) -> Option<PathBuf> {
        Some(self.place_for_corrections())
            .filter(|path| self.rip.corrections.is_some() || path.exists())
    }

    pub fn place_for_corrections(&self) -> PathBuf {
        self.resolve(self.rip.corrections.as_deref().unwrap_or(DEFAULT_CORRECTIONS.as_ref()))
    }
}
