//! Drives a live app: the ripper, the replayer and its block monitor.
//!
//! An app is seen only through [`Launcher`] and [`App`], so this logic is tested in milliseconds
//! on an app in memory. The crate is internal to the `luthier` command.

mod app;
mod options;
mod refine;
mod replay;
mod rip;
mod scheduler;
mod screen;
mod session;
mod snapshot;
mod stop;
mod variables;

pub use app::{App, Fault, Halt, LaunchError, Launcher};
pub use options::Options;
pub use refine::refine;
pub use replay::{Outcome, TestResult};
pub use rip::{Part, Pattern, Progress, Rip, RipOptions, rip};
pub use scheduler::replay;
pub use snapshot::{Node, Role, Snapshot};
pub use stop::Stop;
pub use variables::Variables;
