//! What is particular to a JVM on Windows.

pub const PATH_LIST_SEPARATOR: &str = ";";

pub const JVM_FLAGS: &[&str] = &[];

pub const SHORT_RUN_FLAGS: &[&str] = &[];

pub const JVM_LIBRARIES: &[&str] = &["bin/server/jvm.dll"];

/// Java keeps its preferences in the registry.
pub const PREFERENCE_FOLDERS: &[&str] = &[];

pub const CACHE_FOLDERS: &[&str] = &[];
