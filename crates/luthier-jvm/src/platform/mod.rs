//! All that depends on the operating system, with a folder for each.
//!
//! To add a system, copy `windows/`, which has every item and starts no app yet, and name the copy
//! below. The list of re-exports is what a system has to provide, and `linux/` documents each item.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as system;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
use windows as system;

#[cfg(not(any(target_os = "linux", windows)))]
compile_error!("this operating system has no folder in luthier-jvm/src/platform yet");

pub use system::check_support;
pub use system::diagnosis::diagnose;
pub use system::display::Display;
pub use system::environment::{lacks_time_zone, set_app_variables};
pub use system::files::{VOLATILE_FOLDERS, change_stamp, changed_at, try_lock};
pub use system::java::{
    CACHE_FOLDERS, JVM_FLAGS, JVM_LIBRARIES, PATH_LIST_SEPARATOR, PREFERENCE_FOLDERS,
    SHORT_RUN_FLAGS,
};
pub use system::memory::has_memory_to_spare;
pub use system::pipes::{MessagePipe, RequestPipe, create_pipes};
pub use system::processes::{
    SUPERVISE, is_abort, is_kill, shell, shield_from_interrupts, stop_on_interrupt, supervise,
    supervised,
};
pub use system::sandbox::Sandbox;
pub use system::scratch::Scratch;

/// One thing that running an app needs, as `luthier doctor` reports it.
pub struct Diagnosis {
    pub name: &'static str,
    /// What was found, or else what is wrong and how to mend it.
    pub verdict: Result<String, String>,
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
