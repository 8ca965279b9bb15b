//! The variables that give an app its home, display, language and time zone.

use std::path::Path;

use tokio::process::Command;

use crate::Settings;
use crate::platform::Display;

pub fn set_app_variables(
    command: &mut Command,
    _settings: &Settings,
    _folder: &Path,
    display: &Display,
) {
    display.direct(command);
}

/// Windows has no list of the names that Java uses.
pub fn lacks_time_zone(_name: &str) -> bool {
    false
}
