//! Windows: a desktop for each app, a job around its processes, and named pipes to the agent.

pub mod command_lines;
pub mod desktop;
pub mod environment;
pub mod files;
pub mod java;
mod job;
pub mod names;
pub mod pipes;
pub mod scratch;
pub mod signals;
pub mod supervisor;

use std::ffi::OsStr;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;

use super::diagnosis::JavaNeeds;
use super::{Diagnosis, Display};
pub(super) use super::{no_sandbox as sandbox, posted_display as display};

const JAVA: JavaNeeds =
    JavaNeeds { toolkit: "awt.dll", install: "install a JDK and put it on PATH" };

pub async fn diagnose(java: &Path) -> Vec<Diagnosis> {
    let display = match Display::can_be_private() {
        true => "each app gets a desktop of its own",
        false => "no desktop can be made, so the apps open on yours, one at a time",
    };
    sandbox::diagnoses(JAVA.check(java), display)
}

/// A text as the system takes it: in UTF-16, with a zero at its end.
fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}
