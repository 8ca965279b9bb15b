//! The ripper and the replayer on an app in memory, under a clock that skips every wait.

mod replay;
mod rip;
