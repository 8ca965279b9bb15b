//! All that depends on the operating system, with a folder for each.
//!
//! The list of re-exports is what a system has to provide. `linux/` documents each item, or else
//! `unix/`, which it shares with macOS.

mod diagnosis;
mod memory;
mod random_names;
mod supervision;

#[cfg(unix)]
mod unix;

#[cfg(not(target_os = "linux"))]
mod no_sandbox;
#[cfg(not(target_os = "linux"))]
mod posted_display;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as system;

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "macos")]
use macos as system;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
use windows as system;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("this operating system has no folder in luthier-jvm/src/platform yet");

pub use diagnosis::Diagnosis;
pub use memory::has_memory_to_spare;
pub use random_names::without_random_names;
pub use supervision::{SUPERVISE, supervised};
pub use system::command_lines::command_line_of;
pub use system::diagnose;
pub use system::display::Display;
pub use system::environment::{lacks_time_zone, set_app_variables};
pub use system::files::{VOLATILE_FOLDERS, change_stamp, changed_at, try_lock};
pub use system::java::{
    CACHE_FOLDERS, HAS_PROC, JVM_FLAGS, JVM_LIBRARIES, PATH_LIST_SEPARATOR, SHORT_RUN_FLAGS,
    prepare_to_load,
};
pub use system::names::{
    folders_with_programs, is_hidden, path_in_a_url, pattern_of_a_folder, program_at, variable_name,
};
pub use system::pipes::{MessagePipe, RequestPipe, create_pipes};
pub use system::sandbox::Sandbox;
pub use system::scratch::Scratch;
pub use system::signals::{is_abort, is_kill, shield_from_interrupts, stop_on_interrupt};
pub use system::supervisor::{shell, supervise};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
