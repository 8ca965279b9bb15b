//! Linux: Xvfb for the display, bubblewrap for the sandbox, and FIFOs to the agent.

mod cgroups;
mod diagnosis;
pub mod display;
pub mod environment;
pub mod java;
pub mod sandbox;
pub mod supervisor;

pub use cgroups::memory_limits;
pub use diagnosis::diagnose;

pub use super::unix::{command_lines, files, names, pipes, scratch, signals};
