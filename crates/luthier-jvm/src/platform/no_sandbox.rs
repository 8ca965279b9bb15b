//! The sandbox of a system that has none.

use std::convert::Infallible;
use std::io;
use std::path::Path;

use tokio::process::Command;

use super::{Diagnosis, Display, Scratch};
use crate::Settings;

const NONE: &str = "this system has none, so an app can reach your files and the network";

/// All that `doctor` says on such a system. The lack is no fault, as nothing can mend it.
pub fn diagnoses(java: Result<String, String>, display: &str) -> Vec<Diagnosis> {
    let sandbox = format!("{NONE}; rip, regress and smoke need --no-sandbox");
    let all = [("java", java), ("display", Ok(display.to_owned())), ("sandbox", Ok(sandbox))];
    all.into_iter().map(|(name, verdict)| Diagnosis { name, verdict }).collect()
}

pub struct Sandbox(Infallible);

impl Sandbox {
    pub const EXISTS: bool = false;

    pub fn find() -> Result<Self, String> {
        Err(NONE.to_owned())
    }

    pub fn weakness(&self) -> Option<&'static str> {
        match self.0 {}
    }

    pub fn run_folder(&self) -> &Path {
        match self.0 {}
    }

    pub fn supervised(
        &self,
        _settings: &Settings,
        _scratch: &Scratch,
        _folder: &Path,
        _display: &Display,
    ) -> io::Result<Command> {
        match self.0 {}
    }
}
