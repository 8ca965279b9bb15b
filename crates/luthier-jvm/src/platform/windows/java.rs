//! What is particular to a JVM on Windows.

pub const PATH_LIST_SEPARATOR: &str = ";";

/// Direct3D finds no device on a desktop that is not shown.
pub const JVM_FLAGS: &[&str] = &["-Dsun.java2d.d3d=false"];

pub const SHORT_RUN_FLAGS: &[&str] = &[];

pub const JVM_LIBRARIES: &[&str] = &[r"bin\server\jvm.dll", r"bin\client\jvm.dll"];

pub const CACHE_FOLDERS: &[&str] = &[];

pub const HAS_PROC: bool = false;
