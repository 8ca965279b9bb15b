//! One running Swing application: its display, sandbox, JVM and agent.
//!
//! Everything that is particular to Java or to Linux is in this crate; `luthier-drive` sees only
//! its `Launcher` and `App` traits. The crate is internal to the `luthier` command.

mod app;
mod archive;
mod command;
mod desktop;
mod doctor;
mod documents;
mod hooks;
mod jacoco;
mod launcher;
mod linux;
mod log;
mod process;
mod protocol;
mod run_folder;
mod settings;
mod warm;

pub use doctor::{Diagnosis, diagnose};
pub use jacoco::CodeCoverage;
pub use launcher::JvmLauncher;
pub use linux::{SUPERVISE, supervise};
pub use settings::{InitialState, Program, Settings, UserDriver};
pub use warm::{WARM_JVM, host_warm_jvm};
