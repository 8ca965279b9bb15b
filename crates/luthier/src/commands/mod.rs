//! One thin file for each command: read the inputs, call a library crate, print the result.

use crate::exit::{Done, Failure};
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _output: Output) -> Result<Done, Failure> {
        match self {}
    }
}
