//! Linux: Xvfb for the display, bubblewrap for the sandbox, and FIFOs to the agent.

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

/// The error says why no app can be started on this system.
pub fn check_support() -> Result<(), &'static str> {
    Ok(())
}
