//! What keeps an app from the user's files and the network. There is none yet.

use std::convert::Infallible;
use std::io;
use std::path::Path;

use tokio::process::Command;

use crate::Settings;
use crate::platform::{Display, Scratch};

pub struct Sandbox(Infallible);

impl Sandbox {
    pub fn find() -> Result<Self, String> {
        Err(super::UNSUPPORTED.to_owned())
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
