//! Digests of the app's code and of the settings that change how it runs or is judged. Results may
//! be put together only where these agree.
//!
//! Shards run on other machines and in other folders, so nothing here depends on where a file
//! lies. The number of jobs, the timeouts and the ways to launch faster are left out.

mod contents;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use luthier_drive::Options;
use luthier_model::digest::{self, RunDigests};
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::{InitialState, PATH_LIST_SEPARATOR, Program, Settings, platform};

pub fn run_digests(settings: &Settings, options: &Options) -> RunDigests {
    let digested = |(name, value): (&str, Value)| (name.to_owned(), digest::of_json(&value));
    RunDigests {
        app: contents::of_program(&settings.program, &settings.directory),
        settings: conditions(settings, options).into_iter().map(digested).collect(),
    }
}

/// Each under the name by which the user sets it.
pub(crate) fn conditions(settings: &Settings, options: &Options) -> Vec<(&'static str, Value)> {
    let oracles = &options.oracles;
    let places = MachinePaths::of(settings);
    let texts = |all: &[String]| Vec::from_iter(all.iter().map(|text| places.without(text)));
    let path = |path: &PathBuf| places.without(&path.to_string_lossy());
    let patterns = |all: &[Regex]| Vec::from_iter(all.iter().map(Regex::to_string));
    let of_states = |part: &dyn Fn(&InitialState) -> Value| {
        settings.states.iter().map(|(name, state)| (name.clone(), part(state))).collect()
    };
    let files = |state: &InitialState| {
        let files = state.files.iter();
        files.map(|(place, source)| (place.to_string_lossy(), contents::of_files(source))).collect()
    };
    let command = settings.program.words_of_the_launcher().iter();
    let command = Vec::from_iter(command.map(|word| places.of_launcher(word)));
    let env = settings.env.iter().map(|(name, value)| (name, places.without(value)));
    let drivers = settings.drivers.iter().map(|d| (&d.class, contents::of_code(&d.class_path)));
    let hooks = [&settings.before_launch, &settings.after_launch];
    let (log, dialog) = (patterns(&oracles.log), patterns(&oracles.dialog));
    let mut display = vec![json!(settings.environment()), json!(settings.window_manager)];
    // The defaults leave the digest as it is in the results of earlier releases.
    display.extend((!settings.tray).then(|| json!("no tray")));
    display.extend(settings.portable.then(|| json!("portable")));
    vec![
        ("java", json!(java_release(settings))),
        ("jvm_args", json!(texts(&settings.jvm_args))),
        ("command", json!(command)),
        ("args", of_states(&|state| json!(texts(&state.args)))),
        ("env", json!(BTreeMap::from_iter(env))),
        ("directory", json!(path(&settings.directory))),
        ("ready", json!(options.ready.as_ref().map(ToString::to_string))),
        ("[states]", json!([of_states(&files), json!(options.setup)])),
        ("[display]", json!(display)),
        (
            "[sandbox]",
            json!((settings.network, Vec::from_iter(settings.writable.iter().map(path)))),
        ),
        ("[server]", json!(hooks.map(|hook| hook.as_deref().map(|h| places.without(h))))),
        ("[oracles]", json!((settings.assertions, log, dialog, &oracles.masks))),
        ("strict", json!(oracles.strict)),
        ("[[drivers]]", json!(Vec::from_iter(drivers))),
        ("names of windows", json!(options.window_names)),
        ("--no-sandbox", json!(settings.sandbox)),
        ("--headed", json!(settings.is_on_the_users_display())),
        ("--retries", json!(options.retries)),
    ]
}

/// Such as `17`, whatever the update, or `1` for Java 8. `None` where a launcher finds Java by itself.
pub(crate) fn java_release(settings: &Settings) -> Option<String> {
    let is_launched = matches!(settings.program, Program::Launcher(_));
    let java = settings.java.as_deref().or((!is_launched).then_some(Path::new("java")))?;
    // This starts no JVM.
    let said = Command::new(java).arg("-fullversion").output().ok()?.stderr;
    let said = String::from_utf8_lossy(&said);
    let (_, version) = said.split_once("full version \"")?;
    Some(version.chars().take_while(char::is_ascii_digit).collect())
}

/// The folders whose paths differ from one machine to the next, the innermost first.
pub(crate) struct MachinePaths(Vec<Regex>);

impl MachinePaths {
    pub fn of(settings: &Settings) -> Self {
        let folders =
            [Some(settings.project.clone()), std::env::current_dir().ok(), dirs::home_dir()];
        Self::new(folders.into_iter().flatten())
    }

    fn new(folders: impl Iterator<Item = PathBuf>) -> Self {
        let mut folders = Vec::from_iter(folders.filter(|folder| folder.parent().is_some()));
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.components().count()));
        let whole_path = |folder: &PathBuf| {
            let folder = platform::pattern_of_a_folder(folder);
            Regex::new(&format!(r"(^|[^\w./-]){folder}(?:/|($|[^\w.-]))")).ok()
        };
        Self(folders.iter().filter_map(whole_path).collect())
    }

    pub fn without(&self, text: &str) -> String {
        let relative =
            |text: String, place: &Regex| place.replace_all(&text, "$1./$2").into_owned();
        self.0.iter().fold(text.to_owned(), relative)
    }

    /// The files that a launcher's command names count by their content, wherever they lie.
    fn of_launcher(&self, word: &str) -> String {
        let is_a_file = |part: &&str| Path::new(part).is_absolute() && Path::new(part).is_file();
        let others =
            Vec::from_iter(word.split(PATH_LIST_SEPARATOR).filter(|part| !is_a_file(part)));
        self.without(&others.join(PATH_LIST_SEPARATOR))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_path_of_a_known_folder_is_taken_out() {
        let places =
            MachinePaths::new(["/", "/home/a", "/home/a/app/"].map(PathBuf::from).into_iter());
        assert_eq!(places.without("-Dx=/home/a/app/x:/home/a/app:/home/a/y"), "-Dx=./x:./:./y");
        for other in ["/home/ab", "http://host/home/a/", "/etc/x"] {
            assert_eq!(places.without(other), other);
        }
    }
}
