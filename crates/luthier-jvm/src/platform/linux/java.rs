//! What is particular to a JVM on Linux.

/// Between the entries of a class path.
pub const PATH_LIST_SEPARATOR: &str = ":";

/// For every launch. The GTK file dialog is no Java window, so the agent could not see into it.
pub const JVM_FLAGS: &[&str] = &["-Dsun.awt.disableGtkFileDialogs=true"];

/// For a launch that is tuned. Xvfb has no hardware to do XRender's work.
pub const SHORT_RUN_FLAGS: &[&str] = &["-Dsun.java2d.xrender=false"];

/// Where in a Java home the JVM's own library may lie.
pub const JVM_LIBRARIES: &[&str] =
    &["lib/server/libjvm.so", "lib/amd64/server/libjvm.so", "lib/aarch64/server/libjvm.so"];

/// What each JVM writes into its home once, and an app that looks there would miss in a warm one.
pub const CACHE_FOLDERS: &[&str] = &[".java/fonts", ".cache/fontconfig", ".fontconfig"];

/// Whether the agent can read which of its threads want a core.
pub const HAS_PROC: bool = true;

/// Comes before this process loads one of [`JVM_LIBRARIES`].
pub fn prepare_to_load(_library: &std::path::Path) {}
