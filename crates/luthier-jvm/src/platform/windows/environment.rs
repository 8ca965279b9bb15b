//! The variables that give an app its home and its desktop.

use std::fs;
use std::path::Path;

use tokio::process::Command;

use crate::Settings;
use crate::platform::Display;
use crate::run_folder::{HOME, TEMP};

/// The folders of a home that apps take for granted, each with the variable that names it.
const PROFILE: [(&str, &str); 2] =
    [("APPDATA", r"AppData\Roaming"), ("LOCALAPPDATA", r"AppData\Local")];

pub fn set_app_variables(
    command: &mut Command,
    settings: &Settings,
    folder: &Path,
    display: &Display,
) {
    display.direct(command);
    command.env("TEMP", folder.join(TEMP)).env("TMP", folder.join(TEMP));
    if settings.keeps_home {
        return;
    }
    let home = folder.join(HOME);
    command.env("USERPROFILE", &home).env("HOME", &home);
    let text = home.to_string_lossy();
    let (drive, path) = text.split_at(text.find(':').map_or(0, |colon| colon + 1));
    command.env("HOMEDRIVE", drive).env("HOMEPATH", path);
    for (variable, name) in PROFILE {
        // The app reports a folder that it cannot use.
        let _ = fs::create_dir_all(home.join(name));
        command.env(variable, home.join(name));
    }
}

/// Windows has no list of the names that Java uses.
pub fn lacks_time_zone(_name: &str) -> bool {
    false
}
