//! One running Swing application: its display, sandbox, JVM and agent.
//!
//! Everything that is particular to Java is in this crate, and what is particular to an operating
//! system is in its `platform` folder. `luthier-drive` sees only its `Launcher` and `App` traits.
//! The crate is internal to the `luthier` command.

mod app;
mod archive;
mod documents;
mod footprint;
mod helper;
mod hooks;
mod invocation;
mod jacoco;
mod launcher;
mod log;
mod platform;
mod process_tree;
mod protocol;
mod run_digests;
mod run_folder;
mod settings;
mod start_failures;
mod tool_options;
mod warm;

pub use helper::run_if_helper;
pub use launcher::{JvmLauncher, has_a_sandbox, has_private_displays};
pub use platform::{
    Diagnosis, PATH_LIST_SEPARATOR, diagnose, lacks_time_zone, program_at, stop_on_interrupt,
};
pub use run_digests::run_digests;
pub use settings::{InitialState, Program, Settings, UserDriver};
