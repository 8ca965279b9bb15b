//! The system that Luthier runs on in these tests: Linux, or Windows under Wine. The tests themselves
//! always run on Linux, whose paths Wine reads as they are.

use std::path::PathBuf;

/// The Windows binary, if that is under test.
pub fn windows_binary() -> Option<PathBuf> {
    std::env::var_os("LUTHIER_TEST_EXE").map(PathBuf::from)
}

pub fn is_windows() -> bool {
    windows_binary().is_some()
}

pub fn linux_or_windows<T>(on_linux: T, on_windows: T) -> T {
    if is_windows() { on_windows } else { on_linux }
}

/// Takes a list such as a class path, with colons.
pub fn path_list(paths: &str) -> String {
    paths.replace(':', linux_or_windows(":", ";"))
}

/// How a hook reads a variable.
pub fn variable(name: &str) -> String {
    linux_or_windows(format!("${name}"), format!("%{name}%"))
}

/// A text as a hook writes it.
pub fn with_its_line_ends(text: &str) -> String {
    text.replace('\n', linux_or_windows("\n", "\r\n"))
}
