//! What the live tests share.

pub mod apps;
mod desktop;
mod notes;
mod project;
mod run;
pub mod system;

use std::time::{Duration, Instant};

pub use desktop::Desktop;
pub use notes::notes_release;
pub use project::Project;
pub use run::{Run, Running};

/// For a run in which a block is expected, and nothing else is slow.
pub const IMPATIENT: &str = "--block-timeout 2";

/// Waits until `condition` holds. The limit only keeps a broken product from hanging the run.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
