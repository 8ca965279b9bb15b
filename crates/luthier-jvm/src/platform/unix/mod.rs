//! What Linux and macOS share.

pub mod command_lines;
pub mod files;
pub mod names;
pub mod pipes;
pub mod scratch;
pub mod signals;

use std::path::Path;

const TIME_ZONES: &str = "/usr/share/zoneinfo";

/// The program and arguments that run a command line of the user's.
pub fn shell(command_line: &str) -> [&str; 3] {
    ["sh", "-c", command_line]
}

/// Whether the system has a list of time zones, and a name such as `Europe/Berlin` is not on it.
pub fn lacks_time_zone(name: &str) -> bool {
    let zones = Path::new(TIME_ZONES);
    zones.is_dir() && !zones.join(name).is_file()
}
