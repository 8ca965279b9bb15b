//! The variables that give an app its home, display, language and time zone.

pub(super) mod desktop;

use std::path::Path;

use tokio::process::Command;

use super::display::{AUTHORITY_OF_APP, Display};
use crate::Settings;
use crate::run_folder::{HOME, TEMP};

pub use crate::platform::unix::lacks_time_zone;

/// `folder` is the run folder as the app sees it.
pub fn set_app_variables(
    command: &mut Command,
    settings: &Settings,
    folder: &Path,
    display: &Display,
) {
    desktop::withhold_variables(command, settings.is_on_the_users_display());
    display.direct(command);
    command
        .env("TMPDIR", folder.join(TEMP))
        .env("XAUTHORITY", folder.join(AUTHORITY_OF_APP))
        .env("LC_ALL", "C.UTF-8")
        .env("TZ", &settings.time_zone);
    if !settings.keeps_home {
        command.env("HOME", folder.join(HOME));
    }
    if settings.tuned && !settings.is_on_the_users_display() {
        // Nobody composes characters on this display, and X takes long to read how they would.
        command.env("XCOMPOSEFILE", "/dev/null");
    }
}
