//! One run of the binary.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::Value;

use super::{assert_mentions, system};

/// Luthier while it runs. If the test fails meanwhile, it is interrupted.
pub struct Running {
    child: Child,
    stdout: tempfile::NamedTempFile,
    stderr: tempfile::NamedTempFile,
}

pub struct Run {
    /// None if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Running {
    /// Output goes to files, as a pipe that a stray process holds would never close.
    pub fn start(command: &mut Command) -> Self {
        let stdout = tempfile::NamedTempFile::new().unwrap();
        let stderr = tempfile::NamedTempFile::new().unwrap();
        command.stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap());
        Self { child: command.process_group(0).spawn().unwrap(), stdout, stderr }
    }

    /// What a terminal does on Ctrl-C.
    pub fn interrupt(&self) {
        match system::is_windows() {
            true => kill_process(self.host(), Signal::INT).unwrap(),
            false => kill_process_group(self.host(), Signal::INT).unwrap(),
        }
    }

    /// Ends Luthier alone, and gives it no chance to tidy up.
    pub fn kill(&self) {
        kill_process(self.host(), Signal::KILL).unwrap();
    }

    /// Wine runs it as the only child of the process that was started.
    fn host(&self) -> Pid {
        let started = Pid::from_child(&self.child);
        if !system::is_windows() {
            return started;
        }
        let id = self.child.id();
        let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
        children.ok().and_then(|id| Pid::from_raw(id.trim().parse().ok()?)).unwrap_or(started)
    }

    /// What it has written to standard output so far.
    pub fn stdout(&self) -> String {
        fs::read_to_string(&self.stdout).unwrap()
    }

    /// The same for standard error.
    pub fn stderr(&self) -> String {
        fs::read_to_string(&self.stderr).unwrap()
    }

    pub fn finish(mut self) -> Run {
        let code = self.child.wait().unwrap().code();
        Run { code, stdout: self.stdout(), stderr: self.stderr() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.interrupt();
            let _ = self.child.wait();
        }
    }
}

impl Run {
    /// Checks the exit status.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.text());
        self
    }

    /// Both streams.
    pub fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(json) => json,
            Err(error) => panic!("{error}: {}", self.text()),
        }
    }

    /// One field of each entry of `tests`.
    #[track_caller]
    pub fn of_tests(&self, field: &str) -> Vec<String> {
        let text = |test: &Value| test[field].as_str().unwrap_or_default().to_owned();
        self.json()["tests"].as_array().unwrap().iter().map(text).collect()
    }

    /// Checks a replay: the outcome of each test, and a part of its reason.
    #[track_caller]
    pub fn assert_outcomes(&self, expected: &[(&str, &str)]) {
        let outcomes: Vec<&str> = expected.iter().map(|&(outcome, _)| outcome).collect();
        assert_eq!(self.of_tests("outcome"), outcomes, "{}", self.text());
        for (reason, (_, part)) in self.of_tests("reason").iter().zip(expected) {
            assert_mentions(reason, part);
        }
        let all_passed = outcomes.iter().all(|&outcome| outcome == "passed");
        assert_eq!(self.code, Some(i32::from(!all_passed)), "{}", self.text());
    }
}
