//! GUITAR's XML: the GUI structure, the event-flow graph, tests and the configuration.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod configuration;
mod efg;
mod export;
mod gui;
mod import;
mod tests;
mod xml;

pub use configuration::Configuration;
pub use export::export;
pub use import::{Import, import};
pub use tests::Tests;
