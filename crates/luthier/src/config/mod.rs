//! `luthier.toml` as it is written. docs/configuration.md describes each key.

mod checks;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use indexmap::IndexMap;
use luthier_model::{Address, FileError, Step, files};
use serde::Deserialize;

pub const DEFAULT_CONFIG: &str = "luthier.toml";
const DEFAULT_CORRECTIONS: &str = "luthier-corrections.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The file itself. Paths in it are relative to its folder.
    #[serde(skip)]
    pub path: PathBuf,
    pub app: App,
    pub display: Display,
    pub sandbox: Sandbox,
    pub server: Server,
    pub states: IndexMap<String, State>,
    pub rip: Rip,
    pub drivers: Vec<Driver>,
}

#[derive(Default, Deserialize)]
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
    pub directory: Option<PathBuf>,
    pub ready: Option<Parsed<Address>>,
    pub start_timeout: Option<Seconds>,
    pub block_timeout: Option<Seconds>,
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Display {
    pub screen: Parsed<ScreenSize>,
    pub window_manager: Option<String>,
    pub locale: Parsed<Locale>,
    pub time_zone: String,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            screen: Parsed(ScreenSize(1280, 1024)),
            window_manager: None,
            locale: Parsed(Locale("en".into())),
            time_zone: "UTC".into(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sandbox {
    pub network: bool,
    pub writable: Vec<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Server {
    pub disposable: bool,
    pub before_launch: Option<String>,
    pub after_launch: Option<String>,
    pub max_apps: Option<NonZeroUsize>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    pub args: Vec<String>,
    pub files: BTreeMap<PathBuf, PathBuf>,
    pub setup: Vec<Step>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rip {
    pub leave_alone: Vec<String>,
    pub values: IndexMap<String, String>,
    pub corrections: Option<PathBuf>,
}

#[derive(Deserialize)]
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

    pub fn corrections(&self) -> Option<PathBuf> {
        let default = || Some(self.resolve(DEFAULT_CORRECTIONS)).filter(|path| path.exists());
        self.rip.corrections.as_ref().map(|path| self.resolve(path)).or_else(default)
    }
}

/// A value that is written as text. An error in it gets the line's number.
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: std::fmt::Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(pub Duration);

const EXPECTED_SECONDS: &str = "expected a number of seconds, above 0 and up to 1000000";

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let sound = seconds > 0.0 && seconds <= 1e6;
        sound.then(|| Self(Duration::from_secs_f64(seconds))).ok_or(EXPECTED_SECONDS)
    }
}

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<f64>().map_err(|_| EXPECTED_SECONDS)?.try_into()
    }
}

pub struct ScreenSize(pub u16, pub u16);

impl FromStr for ScreenSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| text.trim().parse().ok().filter(|n| (200..=8192).contains(n));
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let expected = "expected a size such as \"1280x1024\", each side from 200 to 8192";
        sides.map(|(width, height)| Self(width, height)).ok_or(expected)
    }
}

/// Such as `de` or `de_DE`.
pub struct Locale(pub String);

impl FromStr for Locale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().split('.').next().unwrap_or_default();
        let (language, country) = name.split_once(['_', '-']).unwrap_or((name, ""));
        let is_code =
            |s: &str| (2..=3).contains(&s.len()) && s.chars().all(|c| c.is_ascii_alphanumeric());
        if !is_code(language) || !(country.is_empty() || is_code(country)) {
            return Err("expected a locale such as \"de\" or \"de_DE\"");
        }
        let locale = format!("{}_{}", language.to_lowercase(), country.to_uppercase());
        Ok(Self(locale.trim_end_matches('_').to_owned()))
    }
}
