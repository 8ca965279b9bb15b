//! macOS has no desktop but the user's.

use std::io;

use tokio::process::Command;

pub enum Desktop {}

impl Desktop {
    pub fn create() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn direct(&self, _command: &mut Command) {
        match *self {}
    }
}
