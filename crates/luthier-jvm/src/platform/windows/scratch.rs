//! The one folder in which a command keeps all its temporary files. There is none yet.

use std::borrow::Cow;
use std::convert::Infallible;
use std::io;

use tempfile::TempDir;

pub struct Scratch(Infallible);

impl Scratch {
    pub fn create() -> io::Result<Self> {
        super::unsupported()
    }

    pub fn folder(&self) -> io::Result<TempDir> {
        match self.0 {}
    }

    pub fn without_random_names(text: &str) -> Cow<'_, str> {
        Cow::Borrowed(text)
    }
}
