//! Runs the real binary on hand-written files in a temporary folder.

// Each test file is a crate of its own, and uses only some of this.
#![allow(dead_code)]

pub mod sketch;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Project(TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A project with `old.json`, `new.json`, and `suite.jsonl` with tests named `t1`, `t2`, …
    pub fn with(old: &Value, new: &Value, tests: &[&[&str]]) -> Self {
        let project = Self::new();
        project.write("old.json", old);
        project.write("new.json", new);
        let line = |(n, steps)| format!("{}\n", json!({ "name": format!("t{n}"), "steps": steps }));
        project.write("suite.jsonl", (1..).zip(tests).map(line).collect::<String>());
        project
    }

    /// A copy of a folder of `tests/fixtures`.
    pub fn from_fixtures(name: &str) -> Self {
        let (project, folder) = (Self::new(), Path::new("tests/fixtures").join(name));
        for file in luthier_model::files::within(&folder).unwrap() {
            let name = file.strip_prefix(&folder).unwrap().to_str().unwrap();
            project.write_bytes(name, fs::read(&file).unwrap());
        }
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl ToString) {
        self.write_bytes(name, content.to_string());
    }

    pub fn write_bytes(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn suite(&self, name: &str) -> Vec<Value> {
        self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Runs `luthier` with arguments that contain no spaces.
    pub fn run(&self, line: &str) -> Run {
        self.run_with(&line.split(' ').collect::<Vec<_>>(), "")
    }

    pub fn run_with(&self, args: &[&str], input: &str) -> Run {
        let explores = matches!(args, ["rip" | "regress" | "smoke", ..]);
        let consent = (explores && !luthier_jvm::has_a_sandbox()).then_some("--no-sandbox");
        self.finish(Command::new(env!("CARGO_BIN_EXE_luthier")).args(args).args(consent), input)
    }

    /// With 1 GB of memory and 20 s of CPU time, where the system has a tool for that.
    pub fn run_capped(&self, line: &str) -> Run {
        if !cfg!(target_os = "linux") {
            return self.run(line);
        }
        let caps = ["--as=1000000000", "--cpu=20", env!("CARGO_BIN_EXE_luthier")];
        self.finish(Command::new("prlimit").args(caps).args(line.split(' ')), "")
    }

    fn finish(&self, command: &mut Command, input: &str) -> Run {
        let mut child = command
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The command may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().unwrap();
        Run { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|e| panic!("{e}: {}", self.stderr))
    }

    /// One field of each entry of a list in the JSON document.
    pub fn column(&self, list: &str, field: &str) -> Value {
        self.json()[list].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
    }
}

/// The ids of a test's steps.
pub fn steps(test: &Value) -> Vec<&str> {
    let steps = test["steps"].as_array().unwrap();
    steps.iter().map(|step| step.as_str().or(step["event"].as_str()).unwrap()).collect()
}

/// A hand-written model that starts with the first group. An event is its id, kind and `then`.
pub fn model(groups: &[(&str, &[&str])], events: &[(&str, &str, &[&str])]) -> Value {
    json!({
        "format": 1,
        "start": [groups[0].0],
        "groups": groups.iter().map(|&(name, ids)| (name, json!(ids))).collect::<Value>(),
        "events": events
            .iter()
            .map(|(id, kind, then)| json!({ "id": id, "kind": kind, "then": then }))
            .collect::<Value>(),
    })
}

/// Events that act, and are all available all the time.
pub fn buttons(ids: &[&str]) -> Value {
    let events: Vec<_> = ids.iter().map(|&id| (id, "acts", &["bar"][..])).collect();
    model(&[("bar", ids)], &events)
}

/// The paper's figure 1 (a).
pub fn paper_before() -> Value {
    buttons(&["Cut", "Copy", "Paste", "Print"])
}

/// The paper's figure 1 (b), starting with the Edit menu closed.
pub fn paper_after() -> Value {
    model(
        &[("bar", &["Edit"]), ("menu", &["Cut", "Copy", "Paste"])],
        &[
            ("Edit", "reveals", &["menu"]),
            ("Cut", "acts", &["bar"]),
            ("Copy", "acts", &["bar"]),
            ("Paste", "acts", &["bar"]),
        ],
    )
}

/// The paper's table I.
pub const PAPER_TESTS: &[&[&str]] =
    &[&["Copy", "Print", "Cut"], &["Cut"], &["Cut", "Paste"], &["Copy", "Cut", "Paste"]];
