//! The sandbox of a system that has none.

use std::convert::Infallible;
use std::io;
use std::path::Path;

use tokio::process::Command;

use super::{Diagnosis, Display, Scratch};
use crate::Settings;

const NONE: &str = "this system has none, so an app can reach your files and the network";

/// It is not a fault, as nothing can mend it.
pub fn diagnosis() -> Diagnosis {
    let verdict = Ok(format!("{NONE}; rip, regress and smoke need --no-sandbox"));
    Diagnosis { name: "sandbox", verdict }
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
