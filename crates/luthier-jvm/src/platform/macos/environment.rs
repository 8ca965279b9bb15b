//! The variables that give an app its home and its time zone.

use std::path::Path;

use tokio::process::Command;

use crate::Settings;
use crate::platform::Display;
pub use crate::platform::unix::lacks_time_zone;
use crate::run_folder::{HOME, TEMP};

pub fn set_app_variables(
    command: &mut Command,
    settings: &Settings,
    folder: &Path,
    _display: &Display,
) {
    command.env("TMPDIR", folder.join(TEMP)).env("TZ", &settings.time_zone);
    if !settings.keeps_home {
        command.env("HOME", folder.join(HOME));
    }
}
