//! The ripper and the replayer on an app in memory, under a clock that skips every wait.

mod expectations;
mod outcomes;
mod rip_depth;
mod rip_inference;
mod rip_options;
mod rip_signs;
mod rip_state;
mod rip_structure;
mod rip_warm;
mod scheduling;
mod starting;
mod suites;
