//! Windows, where Luthier cannot start an app yet. The offline commands need nothing from here.
//!
//! [`check_support`] turns every launch down. The types that only a launch would make hold an
//! `Infallible`, so the compiler knows that their methods are never called.

pub mod diagnosis;
pub mod display;
pub mod environment;
pub mod files;
pub mod java;
pub mod memory;
pub mod pipes;
pub mod processes;
pub mod sandbox;
pub mod scratch;

use std::io;

const UNSUPPORTED: &str = "starting an app is not supported on Windows yet; run this command on \
                           Linux. The commands that start no app work here.";

pub fn check_support() -> Result<(), &'static str> {
    Err(UNSUPPORTED)
}

fn unsupported<T>() -> io::Result<T> {
    Err(io::Error::new(io::ErrorKind::Unsupported, UNSUPPORTED))
}
