//! What is particular to a JVM on macOS.

pub const PATH_LIST_SEPARATOR: &str = ":";

/// Menus at the top of the screen are no Swing widgets, so the agent could not open them.
pub const JVM_FLAGS: &[&str] = &["-Dapple.laf.useScreenMenuBar=false"];

pub const SHORT_RUN_FLAGS: &[&str] = &[];

/// None serves as a warm JVM, as AWT needs the first thread of a process that `java` has set up.
pub const JVM_LIBRARIES: &[&str] = &[];

pub const CACHE_FOLDERS: &[&str] = &[];

pub const HAS_PROC: bool = false;

pub fn prepare_to_load(_library: &std::path::Path) {}
