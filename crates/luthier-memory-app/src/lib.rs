//! An app in memory, for tests only. It stands where a JVM and its agent would, so that what the
//! host decides is tested in milliseconds. On tokio's paused clock, every wait is skipped.
//!
//! A test declares windows and widgets, and gives them closures as handlers:
//!
//! ```
//! use luthier_memory_app::{MemoryApp, button, closer, dialog, field, frame, item, menu};
//!
//! let find = dialog("Find", [field("Find what"), closer("Close")]).modeless();
//! let app = MemoryApp::new(frame(
//!     "Notes",
//!     [
//!         menu("Edit", [item("Find...").opens(find)]),
//!         button("Copy").does(|gui| gui.enable("Paste")),
//!         button("Paste").disabled(),
//!     ],
//! ));
//! assert_eq!(app.launches(), 0);
//! ```
//!
//! It has no layout, no focus and no pixels. What depends on those, or on Swing, needs a live test.

mod code;
mod driving;
mod gui;
mod input;
mod launcher;
mod ripped;
mod running;
mod snapshot;
mod widget;

pub use driving::{assert_outcomes, test, tests, written_tests};
pub use gui::Gui;
pub use launcher::MemoryApp;
pub use ripped::Ripped;
pub use running::Running;
pub use widget::{
    Widget, button, check_box, closer, combo_box, dialog, error_message, field, frame, group, item,
    label, list, menu, message, read_only, tab,
};
