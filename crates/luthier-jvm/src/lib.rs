//! One running Swing application: its display, sandbox, JVM and agent.
//!
//! Everything that is particular to Java or to Linux is in this crate; `luthier-drive` sees only
//! its `Launcher` and `App` traits. The crate is internal to the `luthier` command.

mod app;
mod archive;
mod channel;
mod command;
mod hooks;
mod launcher;
mod linux;
mod log;
mod process;
mod run_folder;
mod settings;

pub use launcher::JvmLauncher;
pub use linux::{SUPERVISE, supervise};
pub use settings::{InitialState, Program, Settings, UserDriver};
