//! macOS, where an app can only open on the user's own desktop. This code has never been run.

pub mod desktop;
pub mod environment;
pub mod java;
pub mod supervisor;

use std::path::Path;

use super::Diagnosis;
use super::diagnosis::JavaNeeds;
pub use super::unix::{command_lines, files, names, pipes, scratch, signals};
pub(super) use super::{no_sandbox as sandbox, posted_display as display};

const JAVA: JavaNeeds = JavaNeeds { toolkit: "libawt_lwawt.dylib", install: "install a JDK" };

pub async fn diagnose(java: &Path) -> Vec<Diagnosis> {
    let display = "the apps open on your desktop, one at a time, so you must be logged in";
    sandbox::diagnoses(JAVA.check(java), display)
}
