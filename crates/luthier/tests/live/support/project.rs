//! A temporary folder with a `luthier.toml` for one test app, in which the binary is run.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use luthier_memory_app::Ripped;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::system::{self, linux_or_windows};
use super::{Run, Running, apps};

const CONFIG: &str = "luthier.toml";
/// In the only folder outside its home that the app may write to.
const JOURNAL: &str = "journal/lines";

/// Every process of a run inherits this variable, whose value is the project's folder.
const MARK: &str = "LUTHIER_TEST_RUN";

pub struct Project {
    folder: TempDir,
    config: Value,
    environment: Vec<(String, String)>,
}

/// Tables are merged and lists joined. Null takes a key out.
fn merge(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            new.into_iter()
                .for_each(|(key, value)| merge(old.entry(key).or_insert(Value::Null), value));
            old.retain(|_, value| !value.is_null());
        }
        (Value::Array(old), Value::Array(new)) => old.extend(new),
        (old, new) => *old = new,
    }
}

/// A step is written `event`, or `event = value`.
fn step(text: &str) -> Value {
    text.split_once(" = ").map_or(json!(text), |(e, value)| json!({ "event": e, "value": value }))
}

impl Project {
    /// A project with no `luthier.toml`.
    pub fn empty() -> Self {
        Self { folder: TempDir::new().unwrap(), config: json!({}), environment: Vec::new() }
    }

    /// A project for the test app with this main class.
    pub fn of(main: &str) -> Self {
        let project = Self::empty();
        let journal = project.path(JOURNAL);
        project.clear_journal();
        let jvm_args = [apps::look_argument(), project.journal_argument()];
        project
            .with(json!({
                "app": { "class_path": apps::class_path(main), "main": main, "jvm_args": jvm_args },
                "sandbox": { "writable": [journal.parent()] },
            }))
            .with(
                json!({ "app": { "java": apps::java(), "directory": apps::working_directory() } }),
            )
            .with(json!({ "app": { "portable": apps::is_portable().then_some(true) } }))
    }

    /// The same, but a launcher starts the app, and is given the arguments for `java`.
    pub fn by_launcher(launcher: &[&str], main: &str) -> Self {
        let class_path = apps::class_path(main);
        let command = [launcher, &["-cp", &class_path, main]].concat();
        Self::of(main)
            .with(json!({ "app": { "class_path": null, "main": null, "command": command } }))
    }

    /// The launcher is a script that first runs a prelude, which is given for each system.
    pub fn after_a_prelude([sh, batch]: [&str; 2], main: &str) -> Self {
        let project = Self::by_launcher(&["./launch"], main);
        let sh = format!("{sh}\nexec \"${{JAVA:-java}}\" \"$@\"");
        project.write_script("launch", [&sh, &format!("{batch}\njava %*")]);
        project
    }

    /// Writes a shell script, and a batch file for Windows beside it.
    pub fn write_script(&self, name: &str, [sh, batch]: [&str; 2]) {
        self.write(name, format!("#!/bin/sh\n{sh}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self.write(&format!("{name}.bat"), format!("@echo off\n{batch}\n").replace('\n', "\r\n"));
    }

    /// Has Luthier keep its temporary files in a new folder of the project.
    pub fn with_temp_folder(self, name: &str) -> Self {
        let folder = self.path(name);
        fs::create_dir(&folder).unwrap();
        self.with_variable(linux_or_windows("TMPDIR", "WINE_TEMP"), folder.to_str().unwrap())
    }

    /// Has the app and its hooks work in the project's folder, as they do by default.
    pub fn in_its_own_folder(self) -> Self {
        self.with(json!({ "app": { "directory": null } }))
    }

    /// Adds settings to `luthier.toml`.
    pub fn with(mut self, settings: Value) -> Self {
        merge(&mut self.config, settings);
        self.write(CONFIG, toml::to_string(&self.config).unwrap());
        self
    }

    /// For a test whose rips would spend most of their time on a search that it is not about. They
    /// keep no footprints either, which would cost each a launch.
    pub fn shallow(self) -> Self {
        self.with(json!({ "rip": { "shallow": true, "footprints": false } }))
    }

    /// Switches to another version of the app.
    pub fn with_main(self, main: &str) -> Self {
        self.with(json!({ "app": { "main": main } }))
    }

    /// Sets a variable in Luthier's own environment.
    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    pub fn marked(self) -> Self {
        let folder = self.path("");
        self.with_variable(MARK, folder.to_str().unwrap())
    }

    /// The names of the live processes that have this project's mark. Wine's own `explorer` stays for
    /// a moment after the last program on its desktop, and does not count.
    pub fn processes(&self) -> Vec<String> {
        let names = self.marked_processes().into_iter().map(|(name, _)| name);
        names.filter(|name| name != "explorer").collect()
    }

    /// Kills those of them that have this name.
    pub fn kill(&self, name: &str) {
        for (_, id) in self.marked_processes().into_iter().filter(|(own, _)| own == name) {
            kill_process(id, Signal::KILL).unwrap();
        }
    }

    fn marked_processes(&self) -> Vec<(String, Pid)> {
        let mark = format!("{MARK}={}", self.path("").display());
        let folders = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
        let has_mark =
            |environment: Vec<u8>| environment.split(|&b| b == 0).any(|v| v == mark.as_bytes());
        folders
            .filter(|folder| fs::read(folder.join("environ")).is_ok_and(has_mark))
            .filter_map(|folder| {
                let id = Pid::from_raw(folder.file_name()?.to_str()?.parse().ok()?)?;
                let name = fs::read_to_string(folder.join("comm")).ok()?;
                Some((name.trim().trim_end_matches(".exe").to_owned(), id))
            })
            .collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|e| panic!("{name}: {e}"))
    }

    /// What makes a JVM write to this project's journal.
    pub fn journal_argument(&self) -> String {
        format!("-Djournal={}", self.path(JOURNAL).display())
    }

    /// What the app has noted so far.
    pub fn journal(&self) -> Vec<String> {
        self.read(JOURNAL).lines().map(str::to_owned).collect()
    }

    /// The same, without the lines that only say where a widget is.
    pub fn deeds(&self) -> Vec<String> {
        self.journal().into_iter().filter(|line| !line.starts_with("at ")).collect()
    }

    pub fn clear_journal(&self) {
        self.write(JOURNAL, "");
    }

    /// Writes `suite.jsonl`, with tests named `t1`, `t2`, …
    pub fn write_suite(&self, tests: &[&[&str]]) {
        let line = |(n, steps): (usize, &&[&str])| {
            let steps: Vec<Value> = steps.iter().copied().map(step).collect();
            format!("{}\n", json!({ "name": format!("t{n}"), "steps": steps }))
        };
        self.write("suite.jsonl", (1..).zip(tests).map(line).collect::<String>());
    }

    pub fn suite(&self, name: &str) -> Vec<luthier_model::Test> {
        luthier_model::Suite::load(&self.path(name)).unwrap().tests
    }

    pub fn model(&self, name: &str) -> Ripped {
        Ripped(serde_json::from_str(&self.read(name)).unwrap())
    }

    /// Starts `luthier` with no `DISPLAY`, as on a server.
    pub fn start<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Running {
        let mut args = Vec::from_iter(args);
        let explores = matches!(args[..], ["rip" | "regress" | "smoke", ..]);
        if system::is_windows() && explores && !args.contains(&"--no-sandbox") {
            args.insert(1, "--no-sandbox");
        }
        Running::start(self.luthier().args(args))
    }

    pub fn luthier(&self) -> Command {
        self.on_the_system(&self.binary())
    }

    pub fn binary(&self) -> String {
        let binary = system::windows_binary().unwrap_or(env!("CARGO_BIN_EXE_luthier").into());
        binary.to_str().unwrap().to_owned()
    }

    /// A program of the system under test, such as its `java`.
    pub fn on_the_system(&self, program: &str) -> Command {
        if !system::is_windows() {
            return self.command(program);
        }
        let mut wine = self.command(apps::repository().join("scripts/wine").to_str().unwrap());
        wine.arg(program);
        wine
    }

    /// Any program, in the project's folder and environment.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).stdin(Stdio::null()).env_remove("DISPLAY");
        command.env("XDG_CACHE_HOME", apps::cache()).envs(self.environment.iter().cloned());
        command
    }

    /// Runs `luthier` with arguments that contain no spaces.
    pub fn run(&self, line: &str) -> Run {
        self.start(line.split_whitespace()).finish()
    }

    /// Rips the app to its end.
    #[track_caller]
    pub fn rip_to(&self, name: &str) -> Ripped {
        self.run(&format!("rip -o {name}")).exits(0);
        let model = self.model(name);
        assert!(!model.0.incomplete);
        model
    }

    #[track_caller]
    pub fn rip(&self) -> Ripped {
        self.rip_to("model.json")
    }

    /// Replays tests, with a new journal.
    pub fn replay(&self, flags: &str, tests: &[&[&str]]) -> Run {
        self.write_suite(tests);
        self.clear_journal();
        self.run(&format!("replay suite.jsonl --json {flags}"))
    }

    /// Replays one test that must pass, and returns what the app noted meanwhile.
    #[track_caller]
    pub fn perform(&self, steps: &[&str]) -> Vec<String> {
        self.replay("", &[steps]).assert_outcomes(&[("passed", "")]);
        self.journal()
    }
}
